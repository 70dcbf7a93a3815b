import type { Chance } from "./chance";
import { distance, least, type Point } from "./geometry";
import { indexPoints } from "./nearby";
import { Network } from "./network";
import type { Sheet } from "./sheet";
import { routeThrough } from "./routes";
import { depthIn, type Section } from "./sections";
import type { Site } from "./sites";

const MOST_EXITS = 4;
/** From a cave's rim to the middle of the farthest cave it may lead to. */
const REACH = 15;

/** Starts at an edge and digs on, d4 exits to a cave, until no cave can lead anywhere new. */
export function explore(
  sheet: Sheet,
  sections: Section[],
  sites: Site[],
  chance: Chance,
): Network | undefined {
  const network = enter(sheet, sections, sites, chance);
  if (!network) return undefined;
  const within = indexPoints(sites);
  const around = (cave: Site): Site[] => within(cave, cave.radius + REACH).filter((site) => site !== cave);

  // A set's loop also visits what is added while it runs.
  const digFrom = (start: Site): void => {
    const waiting = new Set([start]);
    for (const cave of waiting) {
      const exits = chance.die(MOST_EXITS);
      for (const site of around(cave)) {
        if (network.exitsOf(cave) >= exits) break;
        const isNew = !network.has(site);
        if (network.exitsOf(site) < MOST_EXITS && network.dig(cave, site) && isNew) waiting.add(site);
      }
    }
  };

  // When low rolls end the complex early, a cave beside untouched ground takes one exit more.
  const reopen = (cave: Site): boolean => {
    if (network.exitsOf(cave) === MOST_EXITS) return false;
    const site = around(cave).find((it) => !network.has(it) && network.dig(cave, it));
    if (site) digFrom(site);
    return Boolean(site);
  };

  digFrom(network.first);
  const spent = new Set<Site>();
  for (let open = network.caves; open.length > 0; open = network.caves.filter((cave) => !spent.has(cave))) {
    for (const cave of chance.shuffle(open)) if (!reopen(cave)) spent.add(cave);
  }
  return network;
}

/** The first cave, in a section on an edge of the sheet: two times in three the top. */
function enter(sheet: Sheet, sections: Section[], sites: Site[], chance: Chance): Network | undefined {
  const top = ({ x }: Point): Point => ({ x, y: 0 });
  const others = [
    ({ y }: Point): Point => ({ x: 0, y }),
    ({ y }: Point): Point => ({ x: sheet.width, y }),
    ({ x }: Point): Point => ({ x, y: sheet.height }),
  ];
  const ontoEdge = others[chance.die(9) - 1] ?? top;
  const onEdge = sites.filter((site) => depthIn(site.section, ontoEdge(site)) > -0.01);
  const first = least(onEdge, (site) => distance(site, ontoEdge(site)) + chance.between(0, 4));
  if (!first) return undefined;
  const network = new Network(sheet, sections, first, routeThrough([ontoEdge(first), first], chance), chance);
  return network.has(first) ? network : undefined;
}
