import type { Point } from "../geometry";
import { entrancePointOf } from "./art/marks";
import { drawPlayMap } from "./art/play-map";
import { BEDROCK_COLOR } from "./art/rock";
import { drawSectionMap } from "./art/section-map";
import type { MapLabels } from "./art/svg";
import { generateCaveComplex } from "./complex";
import { caveKeyOf, chooseLore, type KeyedCave, type Lore } from "./key";
import { plainSeed, type CavePlan } from "./plan";
import { caveWallsOf, PIXELS_PER_SQUARE, toPixels, type CaveWall } from "./walls";

/** All that a scene and its journal are made from, as plain data. Lengths are in scene pixels. */
export interface CaveDraft {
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
export function draftCaves(chosen: CavePlan, lists: Lore<string[]>, labels: MapLabels): CaveDraft {
  const plan = { ...chosen, seed: plainSeed(chosen.seed) };
  const complex = generateCaveComplex(plan);
  return {
    plan,
    lore: chooseLore(plan.seed, lists),
    width: complex.map.width * PIXELS_PER_SQUARE,
    height: complex.map.height * PIXELS_PER_SQUARE,
    gridSize: PIXELS_PER_SQUARE,
    walls: caveWallsOf(complex),
    entrance: toPixels(entrancePointOf(complex)),
    caves: complex.caves.map(toPixels),
    key: caveKeyOf(complex),
    rockColor: BEDROCK_COLOR,
    playMap: drawPlayMap(complex, labels),
    sectionMap: drawSectionMap(complex, labels),
  };
}
