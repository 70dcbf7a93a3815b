import { distance, type Point } from "../geometry";
import { indexPoints, minBy } from "./geometry";
import { Network } from "./network";
import type { MapSize } from "./plan";
import type { SeededRandom } from "./random";
import { routeThrough } from "./routes";
import { depthIn, type MapSection } from "./sections";
import type { CaveSite } from "./sites";

const MAX_EXITS = 4;
/** From a cave's rim to the middle of the farthest cave it may lead to. */
const REACH = 15;

/** Starts at an edge and digs on, d4 exits to a cave, until no cave can lead anywhere new. */
export function digCaveNetwork(
  map: MapSize,
  sections: MapSection[],
  sites: CaveSite[],
  random: SeededRandom,
): Network | undefined {
  const network = enter(map, sections, sites, random);
  if (!network) return undefined;
  const within = indexPoints(sites);
  const around = (cave: CaveSite): CaveSite[] =>
    within(cave, cave.radius + REACH).filter((site) => site !== cave);

  // A set's loop also visits what is added while it runs.
  const digFrom = (start: CaveSite): void => {
    const waiting = new Set([start]);
    for (const cave of waiting) {
      const exits = random.die(MAX_EXITS);
      for (const site of around(cave)) {
        if (network.exitsOf(cave) >= exits) break;
        const isNew = !network.has(site);
        if (network.exitsOf(site) < MAX_EXITS && network.dig(cave, site) && isNew) waiting.add(site);
      }
    }
  };

  // When low rolls end the complex early, a cave beside untouched ground takes one exit more.
  const reopen = (cave: CaveSite): boolean => {
    if (network.exitsOf(cave) === MAX_EXITS) return false;
    const site = around(cave).find((it) => !network.has(it) && network.dig(cave, it));
    if (site) digFrom(site);
    return Boolean(site);
  };

  digFrom(network.first);
  const spent = new Set<CaveSite>();
  for (let open = network.caves; open.length > 0; open = network.caves.filter((cave) => !spent.has(cave))) {
    for (const cave of random.shuffle(open)) if (!reopen(cave)) spent.add(cave);
  }
  return network;
}

/** The first cave, in a section on an edge of the map: two times in three the top. */
function enter(
  map: MapSize,
  sections: MapSection[],
  sites: CaveSite[],
  random: SeededRandom,
): Network | undefined {
  const top = ({ x }: Point): Point => ({ x, y: 0 });
  const others = [
    ({ y }: Point): Point => ({ x: 0, y }),
    ({ y }: Point): Point => ({ x: map.width, y }),
    ({ x }: Point): Point => ({ x, y: map.height }),
  ];
  const ontoEdge = others[random.die(9) - 1] ?? top;
  const onEdge = sites.filter((site) => depthIn(site.section, ontoEdge(site)) > -0.01);
  const first = minBy(onEdge, (site) => distance(site, ontoEdge(site)) + random.between(0, 4));
  if (!first) return undefined;
  const network = new Network(map, sections, first, routeThrough([ontoEdge(first), first], random), random);
  return network.has(first) ? network : undefined;
}
