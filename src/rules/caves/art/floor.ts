import { distance, lerp, pointAt, type Point } from "../../geometry";
import type { CaveComplex } from "../complex";
import { gridPoints } from "../geometry";
import type { SeededRandom } from "../random";
import { fill, linePath, ringPath, stroke } from "./svg";

/** Limestone, sandstone, slate and clay: the floor, and the silt that lies on it. */
const GROUNDS = [
  ["#ada491", "#cfc19f"],
  ["#b1987b", "#d2b990"],
  ["#9fa39e", "#c4bea8"],
  ["#ad9885", "#cbb79a"],
] as const;

/** Bare floor with its silt and cracks. It is drawn loosely, to be clipped to the outline. */
export function drawGround(complex: CaveComplex, random: SeededRandom): string {
  const [stone, silt] = GROUNDS[random.die(GROUNDS.length) - 1] ?? GROUNDS[0];
  const drifts = scatter(complex, 2.2, random, (room) => (room > 0.5 ? 0.55 : 0));
  const damp = scatter(complex, 2.6, random, (room) => (room > -0.3 && room < 1 ? 0.3 : 0));
  const patches = (points: Point[], color: string, opacity: number): string[] =>
    points.flatMap((point) =>
      [1.9, 1.4, 0.9].map((size) => fill(ringPath(lump(point, size, 16, random)), color, opacity)),
    );
  const cracks = scatter(complex, 2, random, (room) => (room > 0.2 ? 0.4 : 0)).map((at) => crack(at, random));
  return [
    fill(complex.outline.map(ringPath).join(""), stone),
    ...patches(drifts, silt, 0.16),
    ...patches(damp, "#4f5d43", 0.1),
    stroke(cracks.join(""), "#2b2520", 0.03, 0.5),
  ].join("");
}

/** Scree under the walls, and here and there a boulder or a stand of stalagmites. */
export function drawRubble(complex: CaveComplex, random: SeededRandom): string {
  const noise = random.noise();
  const water = complex.river?.course ?? [];
  const isDry = (point: Point): boolean => water.every((waypoint) => distance(waypoint, point) > 1.3);
  const scree = scatter(complex, 0.33, random, (room, at) => {
    if (room < 0.1) return 0;
    return room < 0.75 ? 0.12 + 0.45 * noise(at, 4) : 0.025;
  }).map((point) => lump(point, random.between(0.04, 0.15), 5, random));
  const boulders = scatter(complex, 1, random, (room) => (room > 0.1 && room < 0.5 ? 0.22 : 0)).map((point) =>
    lump(point, random.between(0.22, 0.42), 7, random),
  );
  const stalagmites = scatter(complex, 0.8, random, (room, at) =>
    room > 1.3 && noise(at, 5) > 0.45 ? 0.5 : 0,
  )
    .filter(isDry)
    .map((point) => lump(point, random.between(0.15, 0.36), 11, random));
  return stones(scree, "#857d72", 1) + stones(boulders, "#6f6a64", 1) + stones(stalagmites, "#a59b87", 3);
}

function stones(shapes: Point[][], color: string, tiers: number): string {
  const outlines = shapes.map(ringPath).join("");
  const shadows = shapes.map((shape) => ringPath(shape.map(({ x, y }) => ({ x: x + 0.05, y: y + 0.07 }))));
  const tops = Array.from({ length: tiers }, (_, tier) =>
    shapes.map((shape) => {
      const [rim, across] = [shape[Math.floor(shape.length * 0.62)], shape[Math.floor(shape.length * 0.12)]];
      const peak = rim && across && lerp(rim, across, 0.3);
      return peak ? ringPath(shape.map((corner) => lerp(corner, peak, 0.35 + tier * 0.22))) : "";
    }),
  );
  return [
    fill(shadows.join(""), "#000", 0.3),
    fill(outlines, color),
    ...tops.map((top) => fill(top.join(""), "#fff", 0.17)),
    stroke(outlines, "#26221f", 0.025, 0.8),
  ].join("");
}

/** Points about `spacing` apart, each kept with odds that depend on its room to the nearest wall. */
function scatter(
  { map, field }: CaveComplex,
  spacing: number,
  random: SeededRandom,
  odds: (room: number, at: Point) => number,
): Point[] {
  return gridPoints({ left: 0, top: 0, right: map.width, bottom: map.height }, spacing)
    .filter((point) => field.at(point) > -spacing)
    .map((point) => random.near(point, spacing / 2))
    .filter((point) => random.odds(odds(field.at(point), point)));
}

function lump(center: Point, radius: number, corners: number, random: SeededRandom): Point[] {
  return Array.from({ length: corners }, (_, corner) =>
    pointAt(
      center,
      ((corner + random.between(-0.3, 0.3)) * 2 * Math.PI) / corners,
      radius * random.between(0.75, 1.1),
    ),
  );
}

function crack(start: Point, random: SeededRandom): string {
  const heading = random.between(0, 2 * Math.PI);
  let tip = start;
  const onward = (): Point =>
    (tip = pointAt(tip, heading + random.between(-0.9, 0.9), random.between(0.1, 0.35)));
  return linePath([start, ...Array.from({ length: 3 + random.die(6) }, onward)]);
}
