import type { Point } from "../geometry";
import type { SourceInput } from "./input";
import type { LightLevel } from "./levels";
import type { WallGrid } from "./wall-grid";

/** Edges are included, and a radius that came from metres must not lose its edge to rounding. */
const HAIR = 1e-6;

function isWithin(distance: number, radius: number): boolean {
  return radius > 0 && distance <= radius + HAIR;
}

export function isInRadius(source: SourceInput, point: Point): boolean {
  const dx = point.x - source.x;
  const dy = point.y - source.y;
  const reach = source.reach + HAIR;
  return dx * dx + dy * dy <= reach * reach;
}

/** How far a point within a source's radius is from it, or −1 if its cone or a wall keeps the light off. */
export function distanceIfReached(walls: WallGrid, source: SourceInput, point: Point): number {
  const dx = point.x - source.x;
  const dy = point.y - source.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance === 0) return 0;
  const { cone } = source;
  // A cone also lights the whole of the token that bears it.
  if (cone && distance > source.externalRadius && dx * cone.x + dy * cone.y < distance * cone.spread - HAIR)
    return -1;
  return source.stoppedByWalls && walls.stops(source, point) ? -1 : distance;
}

export function levelFrom(source: SourceInput, distance: number): LightLevel {
  if (isWithin(distance, source.heart)) return "bright";
  return isWithin(distance, source.illuminated) ? "normal" : "dim";
}
