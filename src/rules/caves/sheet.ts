import type { Point } from "./geometry";

/** Everything on a sheet is measured in grid squares from its top left corner. */
export interface Sheet {
  width: number;
  height: number;
}

export function sheetOf(size: number): Sheet {
  return { width: size, height: Math.round(size * 0.75) };
}

export function distanceToEdge({ width, height }: Sheet, { x, y }: Point): number {
  return Math.min(x, y, width - x, height - y);
}
