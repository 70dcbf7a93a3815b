import { orient2d } from "robust-predicates";
import type { Point } from "../geometry";
import type { SourceInput, WallInput } from "./input";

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

function distanceToWall({ x, y }: Point, { x0, y0, x1, y1 }: WallInput): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x0 + along * dx - x, y0 + along * dy - y);
}

/** How far from its source light gets through a proximity or distance wall: 0 when it is stopped. */
function reachThrough(wall: WallInput, source: SourceInput): number {
  const { threshold } = wall;
  if (threshold <= 0) return 0;
  const gap = distanceToWall(source, wall);
  const openness =
    wall.kind === "proximity"
      ? 1 - Math.max(gap - source.externalRadius, 0) / threshold
      : (gap + source.externalRadius) / threshold - 1;
  if (openness <= 0) return 0;
  if (!wall.attenuates || openness >= 1) return Infinity;
  return gap + (threshold * openness) / (2 * (1 - openness));
}
