import type { Source } from "./input";
import type { Level } from "./levels";
import type { WallGrid } from "./wall-grid";

/** Edges are included, and a radius that came from metres must not lose its edge to rounding. */
const HAIR = 1e-6;

function isWithin(distance: number, radius: number): boolean {
  return radius > 0 && distance <= radius + HAIR;
}

/** How far a point is from a source that reaches it, or −1. Knows of cones and walls, but not of darkness. */
export function distanceIfReached(walls: WallGrid, source: Source, x: number, y: number): number {
  const dx = x - source.x;
  const dy = y - source.y;
  const squared = dx * dx + dy * dy;
  const reach = source.reach + HAIR;
  if (squared > reach * reach) return -1;
  if (squared === 0) return 0;
  const distance = Math.sqrt(squared);
  const { cone } = source;
  // A cone also lights the whole of the token that bears it.
  if (cone && distance > source.edge && dx * cone.x + dy * cone.y < distance * cone.spread - HAIR) return -1;
  return source.stoppedByWalls && walls.stops(source, x, y) ? -1 : distance;
}

export function levelFrom(source: Source, distance: number): Level {
  if (isWithin(distance, source.heart)) return "bright";
  return isWithin(distance, source.illuminated) ? "normal" : "dim";
}
