import { circle, pointsAlong, sidesOf, type Ring } from "./outline";
import { pathOf, stoneColor } from "./paving";
import { GRID, type Point } from "./plan";
import { range, type Random } from "./random";

const THICKNESS = 34;
/** Joints fall on every grid line, so those at a secret door's ends are like all the others. */
const BLOCK = GRID / 2;

function block([x, y]: Point, from: number, length: number, degrees: number, random: Random): string {
  return (
    `<rect x="${from.toFixed()}" y="${-THICKNESS / 2}" width="${length.toFixed()}" height="${THICKNESS}" rx="4" ` +
    `transform="translate(${x} ${y}) rotate(${degrees.toFixed(1)})" fill="${stoneColor(random, 54)}"/>`
  );
}

function course([start, end]: [Point, Point], random: Random): string[] {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const count = Math.max(1, Math.round(Math.hypot(dx, dy) / BLOCK));
  const [length, degrees] = [Math.hypot(dx, dy) / count, (Math.atan2(dy, dx) * 180) / Math.PI];
  return range(count).map((index) => block(start, index * length, length, degrees, random));
}

function boulder([x, y]: Point, random: Random): string {
  const corners = circle(x, y, random(19, 33), 7).map(([cornerX, cornerY]): Point => [
    cornerX + random(-7, 7),
    cornerY + random(-7, 7),
  ]);
  return `<path d="${pathOf([corners])}" fill="${stoneColor(random, 34)}"/>`;
}

/** The walls: boulders where they are natural, and dressed blocks where they are built. */
export function stonework(floor: Ring[], isNatural: (point: Point) => boolean, random: Random): string {
  const built = floor
    .flatMap(sidesOf)
    .filter(([[x0, y0], [x1, y1]]) => !isNatural([(x0 + x1) / 2, (y0 + y1) / 2]));
  return [
    ...pointsAlong(floor, 42)
      .filter(isNatural)
      .map((point) => boulder(point, random)),
    ...built.map(([corner]) => block(corner, -THICKNESS / 2, THICKNESS, 0, random)),
    ...built.flatMap((side) => course(side, random)),
  ].join("");
}
