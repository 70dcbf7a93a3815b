import Flatbush from "flatbush";
import type { Point } from "./geometry";

/** Indexes points, to list those within reach of a point, nearest first. */
export function indexPoints<T extends Point>(points: T[]): (point: Point, reach: number) => T[] {
  if (points.length === 0) return () => [];
  const index = new Flatbush(points.length);
  for (const { x, y } of points) index.add(x, y);
  index.finish();
  return ({ x, y }, reach) => index.neighbors(x, y, Infinity, reach).flatMap((found) => points[found] ?? []);
}
