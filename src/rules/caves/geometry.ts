import Flatbush from "flatbush";
import { distance, type Point, type Segment } from "../geometry";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function segmentsOf<T>(path: readonly T[]): [T, T][] {
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}

export function edgesOf<T>(ring: readonly T[]): [T, T][] {
  return segmentsOf([...ring, ...ring.slice(0, 1)]);
}

export function areaOf(ring: readonly Point[]): number {
  return Math.abs(edgesOf(ring).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
}

/** Positive to the right of someone walking the line on the map. */
export function offsetFrom([a, b]: Segment, point: Point): number {
  return ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function boxesOverlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function gridPoints({ left, top, right, bottom }: Box, spacing: number): Point[] {
  const points = [];
  for (let y = top; y <= bottom; y += spacing)
    for (let x = left; x <= right; x += spacing) points.push({ x, y });
  return points;
}

export function minBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** Indexes points, to list those within reach of a point, nearest first. */
export function indexPoints<T extends Point>(points: T[]): (point: Point, reach: number) => T[] {
  if (points.length === 0) return () => [];
  const index = new Flatbush(points.length);
  for (const { x, y } of points) index.add(x, y);
  index.finish();
  return ({ x, y }, reach) => index.neighbors(x, y, Infinity, reach).flatMap((found) => points[found] ?? []);
}
