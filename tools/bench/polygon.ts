/** The shape that a light fills, as a canvas has it ready for the add-ons. Building it is never timed. */
import type { Point } from "../../src/rules/geometry";
import type { SourceInput, WallInput } from "../../src/rules/light/input";
import { cutOf, isInCone, windowReach } from "./every-wall";

const NUDGE = 1e-7;

/** The radius test takes care of the circle, so a square bounds the shape and keeps its corners few. */
function frameOf({ x, y, reach }: SourceInput): WallInput[] {
  const ring = [-1, -1, 1, -1, 1, 1, -1, 1, -1, -1].map(
    (sign, index) => (index % 2 ? y : x) + sign * (reach + 1),
  );
  return [0, 2, 4, 6].map((corner) => {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = ring.slice(corner);
    return { x0, y0, x1, y1, kind: "solid", stops: "both", threshold: 0, attenuates: false, sceneLevels: [] };
  });
}

function isNear({ x0, y0, x1, y1 }: WallInput, { x, y, reach }: SourceInput): boolean {
  const overlaps = (a: number, b: number, middle: number): boolean =>
    Math.min(a, b) <= middle + reach && Math.max(a, b) >= middle - reach;
  return overlaps(x0, x1, x) && overlaps(y0, y1, y);
}

/** The directions in which the outline can turn: walls' ends and crossings, and the sides of a cone. */
function anglesOf(light: SourceInput, walls: readonly WallInput[]): number[] {
  const twoWay = walls.map((wall): WallInput => ({ ...wall, stops: "both" }));
  const corners = walls.flatMap(({ x0, y0, x1, y1 }) =>
    [0, 1, ...twoWay.map((other) => cutOf(other, { x: x0, y: y0 }, { x: x1, y: y1 }))]
      .filter((share) => share <= 1)
      .map((share) => Math.atan2(y0 + share * (y1 - y0) - light.y, x0 + share * (x1 - x0) - light.x)),
  );
  const { cone } = light;
  if (cone)
    corners.push(...[-1, 1].map((side) => Math.atan2(cone.y, cone.x) + side * Math.acos(cone.spread)));
  // Light through an attenuating window ends in an arc.
  if (walls.some((wall) => wall.attenuates))
    for (let step = 0; step < 720; step++) corners.push((step * Math.PI) / 360);
  const angles = corners.flatMap((angle) => [angle - NUDGE, angle + NUDGE]);
  return [...new Set(angles.map((angle) => (angle + 4 * Math.PI) % (2 * Math.PI)))].sort((a, b) => a - b);
}

function endOfRay(light: SourceInput, walls: readonly WallInput[], angle: number): Point {
  const along = (length: number): Point => ({
    x: light.x + length * Math.cos(angle),
    y: light.y + length * Math.sin(angle),
  });
  const step = along(1);
  if (!isInCone(light, step)) return along(0);
  const cuts = walls
    .filter((wall) => cutOf(wall, light, step) < Infinity)
    .map((wall) => ({ wall, length: cutOf(wall, light, step) }))
    .sort((a, b) => a.length - b.length);
  const firstTerrain = cuts.find(({ wall }) => wall.kind === "terrain")?.length ?? 0;
  const stops = cuts.map(({ wall, length }) => {
    if (wall.kind === "terrain") return length > firstTerrain + 1e-7 ? length : Infinity;
    return wall.kind === "solid" ? length : Math.max(length, windowReach(wall, light));
  });
  return along(Math.min(...stops));
}

/** x and y in turn, with no corner that lies on a straight side. */
export function polygonOf(light: SourceInput, everyWall: readonly WallInput[]): Float64Array {
  const walls = [
    ...frameOf(light),
    ...everyWall.filter((wall) => light.stoppedByWalls && isNear(wall, light)),
  ];
  const corners: Point[] = [];
  for (const next of anglesOf(light, walls).map((angle) => endOfRay(light, walls, angle))) {
    const [a, b] = [corners.at(-2), corners.at(-1)];
    const detour = (from: Point, via: Point): number =>
      Math.hypot(via.x - from.x, via.y - from.y) +
      Math.hypot(next.x - via.x, next.y - via.y) -
      Math.hypot(next.x - from.x, next.y - from.y);
    if (a && b && detour(a, b) < 1e-9) corners.pop();
    corners.push(next);
  }
  return Float64Array.from(corners.flatMap(({ x, y }) => [x, y]));
}

export function isInPolygon(polygon: Float64Array, x: number, y: number): boolean {
  let inside = false;
  let x0 = polygon[polygon.length - 2] ?? 0;
  let y0 = polygon[polygon.length - 1] ?? 0;
  for (let index = 0; index < polygon.length; index += 2) {
    const x1 = polygon[index] ?? 0;
    const y1 = polygon[index + 1] ?? 0;
    if (y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)) inside = !inside;
    x0 = x1;
    y0 = y1;
  }
  return inside;
}
