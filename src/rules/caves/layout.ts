import type { Segment } from "../geometry";
import { digCaveNetwork } from "./explore";
import type { Waypoint } from "./meander";
import type { Passage } from "./network";
import type { MapSize } from "./plan";
import { SeededRandom } from "./random";
import { cutSections, ruleLines, type MapSection } from "./sections";
import { findSites, type CaveSite } from "./sites";

/** The complex as a diagram, before any rock is cut. */
export interface Layout {
  map: MapSize;
  /** The ruled lines, by direction. */
  lines: Segment[][];
  sections: MapSection[];
  solids: MapSection[];
  /** In the order of their numbers; the entrance leads to the first. */
  caves: CaveSite[];
  passages: Passage[];
  /** The way in, from the edge of the map. */
  entrance: Waypoint[];
}

/** The least share of the map, and of its sites, that a complex worth playing takes up. */
const SQUARES_PER_CAVE = 330;
const SITES_REACHED = 0.6;

/** Rules the map again whenever solid rock walls the complex in or the dice give it no climb. */
export function layOut(seed: string, map: MapSize): Layout {
  const random = new SeededRandom(seed, "layout");
  for (;;) {
    const lines = ruleLines(map, random);
    const sections = cutSections(map, lines.flat());
    const sites = findSites(map, sections, random);
    const network = digCaveNetwork(map, sections, sites, random);
    if (!network) continue;
    const { caves, passages, solids, entrance } = network;
    const enough = Math.max((map.width * map.height) / SQUARES_PER_CAVE, sites.length * SITES_REACHED);
    if (caves.length >= enough && passages.some(({ corner }) => corner)) {
      return { map, lines, sections, solids, caves, passages, entrance: entrance.course };
    }
  }
}
