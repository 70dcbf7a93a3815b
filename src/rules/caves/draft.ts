import { thresholdOf } from "./art/marks";
import { drawPlayMap } from "./art/play-map";
import { BEDROCK_COLOR } from "./art/rock";
import { drawSectionMap } from "./art/section-map";
import type { MapLabels } from "./art/svg";
import { generateComplex } from "./complex";
import type { Point } from "./geometry";
import { keyOf, type KeyedCave } from "./key";
import { chooseLore, type Lore } from "./lore";
import type { CavePlan } from "./plan";
import { PIXELS_TO_A_SQUARE, toPixels, wallsOf, type CaveWall } from "./walls";

/** All that a scene and its journal are made from, as plain data. Lengths are in scene pixels. */
export interface Draft {
  plan: CavePlan;
  lore: Lore;
  width: number;
  height: number;
  gridSize: number;
  walls: CaveWall[];
  entrance: Point;
  /** The middle of each cave, in the order of the key. */
  caves: Point[];
  key: KeyedCave[];
  rockColor: string;
  /** SVG. */
  playMap: string;
  /** SVG. */
  sectionMap: string;
}

/** The generator's one entry point, so that it and its libraries can load on demand. */
export function draftCaves(plan: CavePlan, lists: Lore<string[]>, labels: MapLabels): Draft {
  const complex = generateComplex(plan);
  return {
    plan,
    lore: chooseLore(plan.seed, lists),
    width: complex.sheet.width * PIXELS_TO_A_SQUARE,
    height: complex.sheet.height * PIXELS_TO_A_SQUARE,
    gridSize: PIXELS_TO_A_SQUARE,
    walls: wallsOf(complex),
    entrance: toPixels(thresholdOf(complex)),
    caves: complex.caves.map(toPixels),
    key: keyOf(complex),
    rockColor: BEDROCK_COLOR,
    playMap: drawPlayMap(complex, labels),
    sectionMap: drawSectionMap(complex, labels),
  };
}
