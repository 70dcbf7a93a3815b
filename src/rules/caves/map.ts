import type { Point } from "./geometry";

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
