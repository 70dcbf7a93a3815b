import { Delaunay } from "d3-delaunay";
import { difference, union } from "polyclip-ts";
import { createNoise2D } from "simplex-noise";
import { pixels, type Door, type Point, type Room, type Shape } from "./plan";
import { range, seededRandom } from "./random";

/** A closed line, in pixels. */
export type Ring = Point[];

const CIRCLE_SIDES = 32;
const CAVE_ROUGHNESS = 0.22;
/** Smaller than it is drawn, so that players see the pillar and not only its shadow. */
const PILLAR_RADIUS = 0.26;
const noise = createNoise2D(seededRandom(1));

export function circle(x: number, y: number, radius: number, sides: number): Point[] {
  return range(sides).map((index) => {
    const angle = (2 * Math.PI * index) / sides;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function rectangle(x: number, y: number, width: number, height: number): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function sidesOf(ring: Ring): [Point, Point][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length] ?? point]);
}

/** Every corner, and enough points between them that none is over `spacing` from the next. */
export function pointsAlong(rings: Ring[], spacing: number): Point[] {
  return rings.flatMap(sidesOf).flatMap(([[x0, y0], [x1, y1]]) => {
    const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / spacing);
    return range(steps).map((step): Point => [
      x0 + ((x1 - x0) * step) / steps,
      y0 + ((y1 - y0) * step) / steps,
    ]);
  });
}

/** Measures how far a point is from the nearest of these lines, to within a few pixels. */
export function distanceFrom(rings: Ring[]): (point: Point) => number {
  const samples = pointsAlong(rings, 30);
  const index = Delaunay.from(samples);
  return ([x, y]) => {
    const [nearX, nearY] = samples[index.find(x, y)] ?? [x, y];
    return Math.hypot(nearX - x, nearY - y);
  };
}

/** Breaks each side of "x,y x,y …" into short lengths and pushes them about. */
function cave(corners: string): Point[] {
  const ring = corners.split(/\s+/).map((corner): Point => {
    const [x, y] = corner.split(",");
    return [Number(x), Number(y)];
  });
  return pointsAlong([ring], 0.7).map(([x, y]) => [
    x + CAVE_ROUGHNESS * noise(x / 2, y / 2),
    y + CAVE_ROUGHNESS * noise(y / 2 + 50, x / 2),
  ]);
}

function inPixels(points: Point[]): Ring {
  return points.map(([x, y]) => [pixels(x), pixels(y)]);
}

function ringOf(shape: Shape): Ring {
  if ("rect" in shape) return inPixels(rectangle(...shape.rect));
  return inPixels("circle" in shape ? circle(...shape.circle, CIRCLE_SIDES) : cave(shape.cave));
}

/** The edges of the floor that these shapes make together, less the holes. */
export function outline(shapes: Shape[], holes: Ring[] = []): Ring[] {
  const floor = union([], ...shapes.map((shape) => [ringOf(shape)]));
  return difference(floor, ...holes.map((hole) => [hole]))
    .flat()
    .map((ring) => ring.slice(1).map(([x, y]): Point => [Math.round(x), Math.round(y)]));
}

export function pillarRings(room: Room): Ring[] {
  return room.pillars.map(([x, y]) => inPixels(circle(x, y, PILLAR_RADIUS, 8)));
}

/** A sliver across a doorway. Cut from the floor, it makes a secret door look like any other wall. */
export function sliverAcross({ line: [x0, y0, x1, y1] }: Door): Ring {
  const thickness = 0.01;
  return inPixels(
    rectangle(x0 - thickness, y0 - thickness, x1 - x0 + 2 * thickness, y1 - y0 + 2 * thickness),
  );
}
