import { orient2d } from "robust-predicates";
import { distance, distanceToSegment, rayMeetsWall, type Point } from "../geometry";
import type { SourceInput, WallInput } from "./input";

export const MISSES = -1;
export const STOPS = Infinity;

/**
 * What one wall does to the ray from a source to a point: MISSES, STOPS or, for a terrain wall, how far along
 * the ray it lies, from 0 to 1.
 */
export function wallCrossing(wall: WallInput, source: SourceInput, point: Point): number {
  const { x0, y0, x1, y1, stops } = wall;
  const along = rayMeetsWall(source, point, x0, y0, x1, y1);
  if (along >= 1) return MISSES;
  if (stops !== "both" && stops === (orient2d(x0, y0, x1, y1, source.x, source.y) > 0 ? "right" : "left"))
    return MISSES;
  if (wall.kind === "solid") return STOPS;
  if (wall.kind === "terrain") return along;
  return distance(source, point) > reachThrough(wall, source) ? STOPS : MISSES;
}

/** How far from its source light gets through a proximity or distance wall: 0 when it is stopped. */
function reachThrough(wall: WallInput, source: SourceInput): number {
  const { threshold, x0, y0, x1, y1 } = wall;
  if (threshold <= 0) return 0;
  const gap = distanceToSegment(
    [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ],
    source,
  );
  const openness =
    wall.kind === "proximity"
      ? 1 - Math.max(gap - source.externalRadius, 0) / threshold
      : (gap + source.externalRadius) / threshold - 1;
  if (openness <= 0) return 0;
  if (!wall.attenuates || openness >= 1) return Infinity;
  return gap + (threshold * openness) / (2 * (1 - openness));
}
