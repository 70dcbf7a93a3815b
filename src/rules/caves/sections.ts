import type { Chance } from "./chance";
import { areaOf, boxAround, distanceToSegment, offsetFrom, partWay, sidesOf, step } from "./geometry";
import type { Box, Point, Segment } from "./geometry";
import type { Sheet } from "./sheet";

/** A convex shape between the ruled lines. Sections that meet at a corner share that very point. */
export interface Section {
  corners: Point[];
  sides: Segment[];
  box: Box;
  area: number;
}

/** Rules d3+2 lines across the sheet in each of d3+2 directions. */
export function ruleLines(sheet: Sheet, chance: Chance): Segment[][] {
  const middle = { x: sheet.width / 2, y: sheet.height / 2 };
  const directions = chance.die(3) + 2;
  const first = chance.between(0, Math.PI);
  return Array.from({ length: directions }, (_, direction) => {
    const angle = first + ((direction + chance.between(-0.2, 0.2)) * Math.PI) / directions;
    const span = sheet.width * Math.abs(Math.sin(angle)) + sheet.height * Math.abs(Math.cos(angle));
    const lines = chance.die(3) + 2;
    return Array.from({ length: lines }, (_, line): Segment => {
      const across = (line + chance.between(0.25, 0.75)) / lines - 0.5;
      const through = step(middle, angle + Math.PI / 2, across * span * 0.9);
      return [step(through, angle, -sheet.width), step(through, angle, sheet.width)];
    });
  });
}

export function cutSections({ width, height }: Sheet, lines: Segment[]): Section[] {
  const whole = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return lines
    .reduce(cutAlong, [whole])
    .map((corners) => ({ corners, sides: sidesOf(corners), box: boxAround(corners), area: areaOf(corners) }));
}

function cutAlong(shapes: Point[][], line: Segment): Point[][] {
  const crossings = new Map<string, Point>();
  const crossing = (from: Point, to: Point): Point => {
    const key = JSON.stringify([from, to]);
    const [before, after] = [offsetFrom(line, from), offsetFrom(line, to)];
    const point = crossings.get(key) ?? partWay(from, to, before / (before - after));
    crossings.set(key, point);
    return point;
  };
  return shapes.flatMap((shape) => {
    const left: Point[] = [];
    const right: Point[] = [];
    for (const [a, b] of sidesOf(shape)) {
      const startsLeft = offsetFrom(line, a) < 0;
      (startsLeft ? left : right).push(a);
      if (startsLeft === offsetFrom(line, b) < 0) continue;
      const corner = startsLeft ? crossing(a, b) : crossing(b, a);
      left.push(corner);
      right.push(corner);
    }
    return [left, right].filter((half) => half.length > 0);
  });
}

/** How far inside the section a point is; outside, minus its distance. */
export function depthIn({ sides }: Section, point: Point): number {
  let depth = Infinity;
  for (const side of sides) depth = Math.min(depth, offsetFrom(side, point));
  if (depth >= 0) return depth;
  let gap = Infinity;
  for (const side of sides) gap = Math.min(gap, distanceToSegment(side, point));
  return -gap;
}

/** By a side or by a corner. */
export function touches(a: Section, b: Section): boolean {
  return a !== b && a.corners.some((corner) => b.corners.includes(corner));
}
