import type { Point } from "../geometry";

/** What a GM chooses. The same plan always gives the same caves. */
export interface CavePlan {
  seed: string;
  /** The map's width in grid squares. */
  size: number;
  river: boolean;
}

export const CAVE_SIZE = { min: 48, normal: 64, max: 208 } as const;

export function isCaveSize(size: number): boolean {
  return Number.isInteger(size) && size >= CAVE_SIZE.min && size <= CAVE_SIZE.max;
}

/** Seeds that read the same are the same, however they were typed, pasted or copied out of a journal. */
export function plainSeed(seed: string): string {
  return seed.normalize().trim().replace(/\s+/g, " ");
}

/** Everything on a map is measured in grid squares from its top left corner. */
export interface MapSize {
  width: number;
  height: number;
}

export function mapSizeOf(size: number): MapSize {
  return { width: size, height: Math.round(size * 0.75) };
}

export function distanceToEdge({ width, height }: MapSize, { x, y }: Point): number {
  return Math.min(x, y, width - x, height - y);
}
