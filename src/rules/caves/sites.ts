import type { Chance } from "./chance";
import { distance, lattice, type Point } from "./geometry";
import { indexPoints } from "./nearby";
import { depthIn, type Section } from "./sections";
import { distanceToEdge, type Sheet } from "./sheet";

/** A spot with room for a cave. */
export interface Site extends Point {
  section: Section;
  radius: number;
}

const SMALLEST = 2.3;
const LARGEST = 8;
const COMPASS_ROOM = 9;
const ROCK_BETWEEN = 2.6;
/** A cave's circle is wider than its section's narrows, which then give it its shape. */
const OVERHANG = 1.55;

/** Packs the sheet with sites, the roomiest first, so a large section gets several. */
export function findSites(sheet: Sheet, sections: Section[], chance: Chance): Site[] {
  const compassCorner = { x: sheet.width, y: sheet.height };
  const candidates = sections
    .flatMap((section) =>
      lattice(section.box, 1.4).map((spot): Site => {
        const { x, y } = chance.near(spot, 0.5);
        const room = Math.min(
          depthIn(section, { x, y }) * OVERHANG,
          distanceToEdge(sheet, { x, y }) - 1.5,
          distance(compassCorner, { x, y }) - COMPASS_ROOM,
        );
        const wish = chance.odds(0.012) ? LARGEST : chance.odds(0.06) ? 5.5 : 3.8;
        return { x, y, section, radius: Math.min(room, wish * chance.between(0.8, 1)) };
      }),
    )
    .filter(({ radius }) => radius >= SMALLEST)
    .sort((a, b) => b.radius - a.radius);
  const around = indexPoints(candidates);
  const crowded = new Set<Site>();
  return candidates.filter((site) => {
    if (crowded.has(site)) return false;
    for (const other of around(site, 2 * site.radius + ROCK_BETWEEN)) {
      if (distance(site, other) < site.radius + other.radius + ROCK_BETWEEN) crowded.add(other);
    }
    return true;
  });
}
