import { orient2d } from "robust-predicates";
import type { Point, SourceInput, WallInput } from "./input";
import { reachThrough } from "./threshold";

export const MISSES = -1;
export const STOPS = Infinity;

/**
 * What one wall does to the ray from a source to a point: MISSES, STOPS or, for a terrain wall,
 * how far along the ray it lies, from 0 to 1.
 *
 * The side tests are exact and touching a wall's end counts, so nothing slips through a joint.
 * A wall in line with the source, or with the point itself, is ignored.
 */
export function wallCrossing(wall: WallInput, source: SourceInput, { x, y }: Point): number {
  const { x0, y0, x1, y1 } = wall;
  const start = orient2d(source.x, source.y, x, y, x0, y0);
  const end = orient2d(source.x, source.y, x, y, x1, y1);
  if (start * end > 0) return MISSES;
  const near = orient2d(x0, y0, x1, y1, source.x, source.y);
  const far = orient2d(x0, y0, x1, y1, x, y);
  if (near * far >= 0) return MISSES;
  if (wall.stops === (near > 0 ? "right" : "left")) return MISSES;
  if (wall.kind === "solid") return STOPS;
  if (wall.kind === "terrain") return near / (near - far);
  return Math.hypot(x - source.x, y - source.y) > reachThrough(wall, source) ? STOPS : MISSES;
}
