import { Delaunay } from "d3-delaunay";
import type { Ring } from "./outline";
import { GRID, type Point, type Shape } from "./plan";
import { range, type Random } from "./random";

export function pathOf(rings: Ring[]): string {
  return rings.map((ring) => `M${ring.map((point) => point.map(Math.round).join(" ")).join(" ")}Z`).join("");
}

export function stoneColor(random: Random, lightness: number): string {
  const [hue, saturation, light] = [random(28, 44), random(7, 14), lightness + random(-4.5, 4.5)];
  return `hsl(${hue.toFixed()},${saturation.toFixed()}%,${light.toFixed(1)}%)`;
}

/** One worn stone, lit along its upper edges and now and then cracked. */
function flagstone(x: number, y: number, width: number, height: number, random: Random): string {
  const gap = (): number => Math.round(random(1.5, 4));
  const [left, top, right, bottom] = [x + gap(), y + gap(), x + width - gap(), y + height - gap()];
  const across = (): string => random(left + 6, right - 6).toFixed();
  const crack = `<path d="M${across()} ${top} ${across()} ${y + height / 3} ${across()} ${y + height / 2}" stroke="#2d2822" stroke-opacity=".5"/>`;
  return (
    `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" rx="${gap() * 2}" fill="${stoneColor(random, 51)}"/>` +
    `<path d="M${left + 2} ${bottom - 6}V${top + 2}H${right - 6}" stroke="#fff" stroke-opacity=".12"/>` +
    (random() < 0.08 ? crack : "")
  );
}

/** Joints fall on the grid, so that the floor shows its spaces. */
function flagstones(x: number, y: number, width: number, height: number, random: Random): string[] {
  return range(width * height).flatMap((space) => {
    const [left, top] = [(x + (space % width)) * GRID, (y + Math.floor(space / width)) * GRID];
    const [columns, rows] = [random() < 0.3 ? 2 : 1, random() < 0.3 ? 2 : 1];
    const [wide, high] = [GRID / columns, GRID / rows];
    return range(columns * rows).map((part) =>
      flagstone(left + (part % columns) * wide, top + Math.floor(part / columns) * high, wide, high, random),
    );
  });
}

function concentricStones(x: number, y: number, radius: number, random: Random): string[] {
  const courses = Math.round(radius / 0.65);
  const at = (course: number, turn: number): Point => [
    GRID * (x + ((radius * course) / courses) * Math.cos(2 * Math.PI * turn)),
    GRID * (y + ((radius * course) / courses) * Math.sin(2 * Math.PI * turn)),
  ];
  return range(courses).flatMap((course) => {
    const count = 6 * (course + 1);
    return range(count).map((stone) => {
      const turns = [0, 0.5, 1].map((part) => (stone + part + course / 2) / count);
      const corners = [
        ...turns.map((turn) => at(course, turn)),
        ...turns.reverse().map((turn) => at(course + 1, turn)),
      ];
      const fill = stoneColor(random, course === courses - 2 ? 38 : 52);
      return `<path d="${pathOf([corners])}" fill="${fill}" stroke="#3a342c" stroke-width="5"/>`;
    });
  });
}

/** The floors of built rooms. Round rooms are laid last, over the ends of their passages. */
export function paving(shapes: Shape[], random: Random): string {
  const square = shapes.flatMap((shape) => ("rect" in shape ? flagstones(...shape.rect, random) : []));
  const round = shapes.flatMap((shape) =>
    "circle" in shape ? concentricStones(...shape.circle, random) : [],
  );
  return `<g fill="none" stroke-width="2">${[...square, ...round].join("")}</g>`;
}

/** Natural stone, split into irregular plates about `size` across. `lightnessAt` gives null where there is none. */
export function crackedRock(
  [width, height]: Point,
  size: number,
  lightnessAt: (point: Point) => number | null,
  random: Random,
): string {
  const columns = Math.ceil(width / size);
  const seeds = range(columns * Math.ceil(height / size)).map((index): Point => [
    ((index % columns) + random()) * size,
    (Math.floor(index / columns) + random()) * size,
  ]);
  const plates = Delaunay.from(seeds).voronoi([0, 0, width, height]);
  const drawn = seeds.map((seed, index) => {
    const lightness = lightnessAt(seed);
    if (lightness === null) return "";
    const fill = `hsl(32,11%,${(lightness * random(0.88, 1.12)).toFixed(1)}%)`;
    return `<path d="${pathOf([plates.cellPolygon(index)])}" fill="${fill}"/>`;
  });
  return drawn.join("");
}
