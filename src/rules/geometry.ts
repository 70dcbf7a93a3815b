import { orient2d } from "robust-predicates";

export interface Point {
  x: number;
  y: number;
}

export type Segment = readonly [Point, Point];

/** Keeps what lies exactly on an edge inside it. */
const SLACK = 1e-6;

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** In radians, clockwise from east. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function pointAt({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

export function lerp(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

export function distanceToSegment([a, b]: Segment, point: Point): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  return distance(point, lerp(a, b, Math.max(0, Math.min(1, along || 0))));
}

/** A point as seen from `origin`, facing along `angle`: x is how far ahead, and y how far to the right. */
export function seenFrom(origin: Point, angle: number, point: Point): Point {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  return { x: x * Math.cos(angle) + y * Math.sin(angle), y: y * Math.cos(angle) - x * Math.sin(angle) };
}

/**
 * The one test of a ray against a wall, for light, missiles and reach alike. It gives how far along the ray the
 * wall lies, where `toward` is at 1, or `Infinity` if the ray misses it.
 *
 * The side tests are exact and touching a wall's end counts, so nothing slips through a joint. A wall in line
 * with `from` is missed. The wall comes as bare numbers because this is the light engine's innermost loop.
 */
export function rayMeetsWall(
  from: Point,
  toward: Point,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): number {
  const start = orient2d(from.x, from.y, toward.x, toward.y, x0, y0);
  const end = orient2d(from.x, from.y, toward.x, toward.y, x1, y1);
  if (start * end > 0) return Infinity;
  const near = orient2d(x0, y0, x1, y1, from.x, from.y);
  const along = near / (near - orient2d(x0, y0, x1, y1, toward.x, toward.y));
  return along > 0 ? along : Infinity;
}

/** A wall that either point lies on does not count. */
export function isWallBetween(from: Point, to: Point, walls: readonly Segment[]): boolean {
  return walls.some(([a, b]) => rayMeetsWall(from, to, a.x, a.y, b.x, b.y) < 1);
}

/** How far a line from `from` through `toward` runs before it meets a wall; `Infinity` if it meets none. */
export function distanceToWall(from: Point, toward: Point, walls: readonly Segment[]): number {
  // With no direction it runs east, as `bearing` does.
  const ahead = distance(from, toward) > 0 ? toward : pointAt(from, 0, 1);
  const nearest = walls.reduce(
    (least, [a, b]) => Math.min(least, rayMeetsWall(from, ahead, a.x, a.y, b.x, b.y)),
    Infinity,
  );
  return nearest * distance(from, ahead);
}

export function isWallWithin(from: Point, radius: number, walls: readonly Segment[]): boolean {
  return walls.some((wall) => distanceToSegment(wall, from) <= radius);
}

/** Within the 90° that face `toward`. */
export function isInFrontArc(from: Point, toward: Point, point: Point): boolean {
  const { x: ahead, y: aside } = seenFrom(from, bearing(from, toward), point);
  return Math.abs(aside) <= ahead + SLACK;
}

/** Whether a line from `from` through `toward` and on passes through a body. */
export function isOnLine(from: Point, toward: Point, body: Point & { radius: number }): boolean {
  const { x: ahead, y: aside } = seenFrom(from, bearing(from, toward), body);
  return ahead > 0 && Math.abs(aside) <= body.radius + SLACK;
}

/** The point `length` away from `from`, after turning from `toward` by some degrees to the right. */
export function pointAlong(from: Point, toward: Point, length: number, degrees = 0): Point {
  return pointAt(from, bearing(from, toward) + degrees * RADIANS_PER_DEGREE, length);
}

const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"] as const;
export type CompassPoint = (typeof COMPASS)[number];

/** The nearest of eight directions, with north at the top of the map. */
export function compassPoint(from: Point, to: Point): CompassPoint {
  return COMPASS.at(Math.round(bearing(from, to) / (Math.PI / 4))) ?? "e";
}
