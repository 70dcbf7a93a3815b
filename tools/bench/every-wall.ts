/** Light by brute force, sharing no geometry with the engine: the survey's baseline, and the tests' reference. */
import type { Point } from "../../src/rules/geometry";
import type { SourceInput, WallInput } from "../../src/rules/light/input";

/** How far light gets past a window, from its source. */
export function windowReach(wall: WallInput, light: SourceInput): number {
  const [dx, dy] = [wall.x1 - wall.x0, wall.y1 - wall.y0];
  const share = Math.max(
    0,
    Math.min(1, ((light.x - wall.x0) * dx + (light.y - wall.y0) * dy) / (dx ** 2 + dy ** 2)),
  );
  const d = Math.hypot(wall.x0 + share * dx - light.x, wall.y0 + share * dy - light.y);
  const t = wall.threshold;
  const p =
    wall.kind === "proximity"
      ? 1 - Math.max(d - light.externalRadius, 0) / t
      : Math.min(1, (d + light.externalRadius) / t - 1);
  if (t <= 0 || p <= 0) return 0;
  return wall.attenuates ? d + (t * p) / (2 * (1 - p)) : Infinity;
}

/** Where a wall that faces this light cuts the line to a point, as a share of the way there; else Infinity. */
export function cutOf(wall: WallInput, light: Point, point: Point): number {
  const dx = point.x - light.x;
  const dy = point.y - light.y;
  const start = dx * (wall.y0 - light.y) - dy * (wall.x0 - light.x);
  const end = dx * (wall.y1 - light.y) - dy * (wall.x1 - light.x);
  if (start * end > 0 || start === end) return Infinity;
  const side = (wall.x1 - wall.x0) * (light.y - wall.y0) - (wall.y1 - wall.y0) * (light.x - wall.x0);
  if (wall.stops === (side < 0 ? "right" : "left")) return Infinity;
  const share = side / (end - start);
  return share > 0 ? share : Infinity;
}

/** Walls with their ends in one flat array, which is the fastest way to try them all. */
interface FlatWalls {
  list: readonly WallInput[];
  ends: Float64Array;
}

export function flatten(list: readonly WallInput[]): FlatWalls {
  return { list, ends: Float64Array.from(list.flatMap(({ x0, y0, x1, y1 }) => [x0, y0, x1, y1])) };
}

function isBlocked({ list, ends }: FlatWalls, light: SourceInput, point: Point, distance: number): boolean {
  const { x, y } = light;
  const dx = point.x - x;
  const dy = point.y - y;
  let terrain = 0;
  for (let at = 0; at < ends.length; at += 4) {
    const start = dx * ((ends[at + 1] as number) - y) - dy * ((ends[at] as number) - x);
    const end = dx * ((ends[at + 3] as number) - y) - dy * ((ends[at + 2] as number) - x);
    if (start * end > 0) continue;
    const wall = list[at >> 2] as WallInput;
    const share = cutOf(wall, light, point);
    if (share >= 1) continue;
    if (wall.kind === "solid") return true;
    if (wall.kind !== "terrain") {
      if (distance > windowReach(wall, light)) return true;
    } else if (terrain && Math.abs(terrain - share) > 1e-9) return true;
    else terrain = share;
  }
  return false;
}

export function isInCone({ cone, x, y }: SourceInput, point: Point): boolean {
  if (!cone) return true;
  const turn = Math.abs(Math.atan2(point.y - y, point.x - x) - Math.atan2(cone.y, cone.x));
  return Math.min(turn, 2 * Math.PI - turn) <= Math.acos(cone.spread) + 1e-9;
}

/** 0 where a light does not reach, 1 where it is dim and 2 where it illuminates. */
export function ringOf(walls: FlatWalls, light: SourceInput, point: Point): number {
  const squared = (point.x - light.x) ** 2 + (point.y - light.y) ** 2;
  if (squared > light.reach ** 2) return 0;
  const distance = Math.sqrt(squared);
  if (distance > light.externalRadius && !isInCone(light, point)) return 0;
  if (light.stoppedByWalls && isBlocked(walls, light, point, distance)) return 0;
  return light.illuminated > 0 && distance <= light.illuminated ? 2 : 1;
}
