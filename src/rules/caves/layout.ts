import { Chance } from "./chance";
import { explore } from "./explore";
import type { Segment } from "./geometry";
import type { Station } from "./meander";
import type { Passage } from "./network";
import type { Sheet } from "./sheet";
import { cutSections, ruleLines, type Section } from "./sections";
import { findSites, type Site } from "./sites";

/** The complex as a diagram, before any rock is cut. */
export interface Layout {
  sheet: Sheet;
  /** The ruled lines, by direction. */
  lines: Segment[][];
  sections: Section[];
  solids: Section[];
  /** In the order of their numbers; the entrance leads to the first. */
  caves: Site[];
  passages: Passage[];
  /** The way in, from the edge of the sheet. */
  entrance: Station[];
}

/** The least share of the sheet, and of its sites, that a complex worth playing takes up. */
const SQUARES_TO_A_CAVE = 330;
const SITES_REACHED = 0.6;

/** Rules the sheet again whenever solid rock walls the complex in or the dice give it no climb. */
export function layOut(seed: string, sheet: Sheet): Layout {
  const chance = new Chance(seed, "layout");
  for (;;) {
    const lines = ruleLines(sheet, chance);
    const sections = cutSections(sheet, lines.flat());
    const sites = findSites(sheet, sections, chance);
    const network = explore(sheet, sections, sites, chance);
    if (!network) continue;
    const { caves, passages, solids, entrance } = network;
    const enough = Math.max((sheet.width * sheet.height) / SQUARES_TO_A_CAVE, sites.length * SITES_REACHED);
    if (caves.length >= enough && passages.some(({ corner }) => corner)) {
      return { sheet, lines, sections, solids, caves, passages, entrance: entrance.course };
    }
  }
}
