import type { Chance } from "../chance";
import type { Complex } from "../complex";
import { distance, lattice, partWay, step, type Point } from "../geometry";
import { fill, line, ring, stroke } from "./svg";

/** Limestone, sandstone, slate and clay: the floor, and the silt that lies on it. */
const GROUNDS = [
  ["#ada491", "#cfc19f"],
  ["#b1987b", "#d2b990"],
  ["#9fa39e", "#c4bea8"],
  ["#ad9885", "#cbb79a"],
] as const;

/** Bare floor with its silt and cracks. It is drawn loosely, to be clipped to the outline. */
export function drawGround(complex: Complex, chance: Chance): string {
  const [stone, silt] = GROUNDS[chance.die(GROUNDS.length) - 1] ?? GROUNDS[0];
  const drifts = scatter(complex, 2.2, chance, (room) => (room > 0.5 ? 0.55 : 0));
  const damp = scatter(complex, 2.6, chance, (room) => (room > -0.3 && room < 1 ? 0.3 : 0));
  const patches = (spots: Point[], color: string, opacity: number): string[] =>
    spots.flatMap((spot) =>
      [1.9, 1.4, 0.9].map((size) => fill(ring(lump(spot, size, 16, chance)), color, opacity)),
    );
  const cracks = scatter(complex, 2, chance, (room) => (room > 0.2 ? 0.4 : 0)).map((at) => crack(at, chance));
  return [
    fill(complex.outline.map(ring).join(""), stone),
    ...patches(drifts, silt, 0.16),
    ...patches(damp, "#4f5d43", 0.1),
    stroke(cracks.join(""), "#2b2520", 0.03, 0.5),
  ].join("");
}

/** Scree under the walls, and here and there a boulder or a stand of stalagmites. */
export function drawRubble(complex: Complex, chance: Chance): string {
  const noise = chance.noise();
  const water = complex.river?.course ?? [];
  const isDry = (spot: Point): boolean => water.every((station) => distance(station, spot) > 1.3);
  const scree = scatter(complex, 0.33, chance, (room, at) => {
    if (room < 0.1) return 0;
    return room < 0.75 ? 0.12 + 0.45 * noise(at, 4) : 0.025;
  }).map((spot) => lump(spot, chance.between(0.04, 0.15), 5, chance));
  const boulders = scatter(complex, 1, chance, (room) => (room > 0.1 && room < 0.5 ? 0.22 : 0)).map((spot) =>
    lump(spot, chance.between(0.22, 0.42), 7, chance),
  );
  const stalagmites = scatter(complex, 0.8, chance, (room, at) =>
    room > 1.3 && noise(at, 5) > 0.45 ? 0.5 : 0,
  )
    .filter(isDry)
    .map((spot) => lump(spot, chance.between(0.15, 0.36), 11, chance));
  return stones(scree, "#857d72", 1) + stones(boulders, "#6f6a64", 1) + stones(stalagmites, "#a59b87", 3);
}

function stones(shapes: Point[][], color: string, tiers: number): string {
  const outlines = shapes.map(ring).join("");
  const shadows = shapes.map((shape) => ring(shape.map(({ x, y }) => ({ x: x + 0.05, y: y + 0.07 }))));
  const tops = Array.from({ length: tiers }, (_, tier) =>
    shapes.map((shape) => {
      const [rim, across] = [shape[Math.floor(shape.length * 0.62)], shape[Math.floor(shape.length * 0.12)]];
      const peak = rim && across && partWay(rim, across, 0.3);
      return peak ? ring(shape.map((corner) => partWay(corner, peak, 0.35 + tier * 0.22))) : "";
    }),
  );
  return [
    fill(shadows.join(""), "#000", 0.3),
    fill(outlines, color),
    ...tops.map((top) => fill(top.join(""), "#fff", 0.17)),
    stroke(outlines, "#26221f", 0.025, 0.8),
  ].join("");
}

/** Spots about `spacing` apart, each kept with odds that depend on its room to the nearest wall. */
function scatter(
  { sheet, field }: Complex,
  spacing: number,
  chance: Chance,
  odds: (room: number, at: Point) => number,
): Point[] {
  return lattice({ left: 0, top: 0, right: sheet.width, bottom: sheet.height }, spacing)
    .filter((spot) => field.at(spot) > -spacing)
    .map((spot) => chance.near(spot, spacing / 2))
    .filter((spot) => chance.odds(odds(field.at(spot), spot)));
}

function lump(center: Point, radius: number, corners: number, chance: Chance): Point[] {
  return Array.from({ length: corners }, (_, corner) =>
    step(
      center,
      ((corner + chance.between(-0.3, 0.3)) * 2 * Math.PI) / corners,
      radius * chance.between(0.75, 1.1),
    ),
  );
}

function crack(start: Point, chance: Chance): string {
  const heading = chance.between(0, 2 * Math.PI);
  let tip = start;
  const onward = (): Point =>
    (tip = step(tip, heading + chance.between(-0.9, 0.9), chance.between(0.1, 0.35)));
  return line([start, ...Array.from({ length: 3 + chance.die(6) }, onward)]);
}
