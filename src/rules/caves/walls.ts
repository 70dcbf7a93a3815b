import type { Point, Segment } from "../geometry";
import type { CaveComplex } from "./complex";
import { edgesOf } from "./geometry";

export const PIXELS_PER_SQUARE = 100;

export interface CaveWall {
  c: [number, number, number, number];
  /** A sump stops light and sight, but not a swimmer. */
  passable: boolean;
}

export function toPixels({ x, y }: Point): Point {
  return { x: Math.round(x * PIXELS_PER_SQUARE), y: Math.round(y * PIXELS_PER_SQUARE) };
}

/** Neighbouring walls round their shared end to the same pixel, so no light slips between them. */
export function caveWallsOf({ outline, river }: CaveComplex): CaveWall[] {
  const wall = ([from, to]: Segment, passable: boolean): CaveWall => {
    const [a, b] = [toPixels(from), toPixels(to)];
    return { c: [a.x, a.y, b.x, b.y], passable };
  };
  return [
    ...outline.flatMap((ring) => edgesOf(ring)).map((side) => wall(side, false)),
    ...(river?.sumps ?? []).map(({ span }) => wall(span, true)),
  ];
}
