import { distance, type Point } from "../geometry";
import { gridPoints, indexPoints } from "./geometry";
import { distanceToEdge, type MapSize } from "./plan";
import type { SeededRandom } from "./random";
import { depthIn, type MapSection } from "./sections";

/** A point with room for a cave. */
export interface CaveSite extends Point {
  section: MapSection;
  radius: number;
}

const SMALLEST = 2.3;
const LARGEST = 8;
const COMPASS_ROOM = 9;
const ROCK_BETWEEN = 2.6;
/** A cave's circle is wider than its section's narrows, which then give it its shape. */
const OVERHANG = 1.55;

/** Packs the map with sites, the roomiest first, so a large section gets several. */
export function findSites(map: MapSize, sections: MapSection[], random: SeededRandom): CaveSite[] {
  const compassCorner = { x: map.width, y: map.height };
  const candidates = sections
    .flatMap((section) =>
      gridPoints(section.box, 1.4).map((point): CaveSite => {
        const { x, y } = random.near(point, 0.5);
        const room = Math.min(
          depthIn(section, { x, y }) * OVERHANG,
          distanceToEdge(map, { x, y }) - 1.5,
          distance(compassCorner, { x, y }) - COMPASS_ROOM,
        );
        const wish = random.odds(0.012) ? LARGEST : random.odds(0.06) ? 5.5 : 3.8;
        return { x, y, section, radius: Math.min(room, wish * random.between(0.8, 1)) };
      }),
    )
    .filter(({ radius }) => radius >= SMALLEST)
    .sort((a, b) => b.radius - a.radius);
  const around = indexPoints(candidates);
  const crowded = new Set<CaveSite>();
  return candidates.filter((site) => {
    if (crowded.has(site)) return false;
    for (const other of around(site, 2 * site.radius + ROCK_BETWEEN)) {
      if (distance(site, other) < site.radius + other.radius + ROCK_BETWEEN) crowded.add(other);
    }
    return true;
  });
}
