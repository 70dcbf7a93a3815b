import { circle, pointsAlong, sidesOf, type Ring } from "./outline";
import { pathOf, stoneColor } from "./paving";
import { GRID, pixels, type Door, type Point } from "./plan";
import { range, type Random } from "./random";

const THICKNESS = 34;
/** Joints fall on every grid line, so those at a secret door's ends are like all the others. */
const BLOCK = GRID / 2;

type Side = [Point, Point];

function lengthOf([[x0, y0], [x1, y1]]: Side): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

function block([[x0, y0], [x1, y1]]: Side, from: number, length: number, random: Random): string {
  const degrees = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  return (
    `<rect x="${from.toFixed()}" y="${-THICKNESS / 2}" width="${length.toFixed()}" height="${THICKNESS}" rx="4" ` +
    `transform="translate(${x0} ${y0}) rotate(${degrees.toFixed(1)})" fill="${stoneColor(random, 54)}"/>`
  );
}

function course(side: Side, random: Random): string[] {
  const count = Math.round(lengthOf(side) / BLOCK);
  const length = lengthOf(side) / count;
  return range(count).map((index) => block(side, index * length, length, random));
}

/** Whether a wall lies on the same line as a door. */
function continues(side: Side, { line }: Door): boolean {
  const [x0, y0, x1] = line;
  const [axis, at] = x0 === x1 ? ([0, x0] as const) : ([1, y0] as const);
  return side.every((end) => Math.abs(end[axis] - pixels(at)) <= 1);
}

function boulder([x, y]: Point, random: Random): string {
  const corners = circle(x, y, random(19, 33), 7).map(([cornerX, cornerY]): Point => [
    cornerX + random(-7, 7),
    cornerY + random(-7, 7),
  ]);
  return `<path d="${pathOf([corners])}" fill="${stoneColor(random, 34)}"/>`;
}

/** The walls: boulders where they are natural, and dressed blocks where they are built. */
export function stonework(
  floor: Ring[],
  secretDoors: Door[],
  isNatural: (point: Point) => boolean,
  random: Random,
): string {
  const built = floor
    .flatMap(sidesOf)
    .filter(([[x0, y0], [x1, y1]]) => !isNatural([(x0 + x1) / 2, (y0 + y1) / 2]));
  // Laid last, such a wall covers the ends of the passage behind it.
  const hidesDoor = (side: Side): number => Number(secretDoors.some((door) => continues(side, door)));
  built.sort((a, b) => hidesDoor(a) - hidesDoor(b));
  return [
    ...pointsAlong(floor, 42)
      .filter(isNatural)
      .map((point) => boulder(point, random)),
    ...built.map((side) => block(side, -THICKNESS / 2, THICKNESS, random)),
    ...built.flatMap((side) => course(side, random)),
  ].join("");
}
