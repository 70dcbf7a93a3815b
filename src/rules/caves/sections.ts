import { distanceToSegment, lerp, pointAt, type Point, type Segment } from "../geometry";
import { areaOf, boxAround, edgesOf, offsetFrom, type Box } from "./geometry";
import type { MapSize } from "./plan";
import type { SeededRandom } from "./random";

/** A convex shape between the ruled lines. Sections that meet at a corner share that very point. */
export interface MapSection {
  corners: Point[];
  sides: Segment[];
  box: Box;
  area: number;
}

/** Rules d3+2 lines across the map in each of d3+2 directions. */
export function ruleLines(map: MapSize, random: SeededRandom): Segment[][] {
  const middle = { x: map.width / 2, y: map.height / 2 };
  const directions = random.die(3) + 2;
  const first = random.between(0, Math.PI);
  return Array.from({ length: directions }, (_, direction) => {
    const angle = first + ((direction + random.between(-0.2, 0.2)) * Math.PI) / directions;
    const span = map.width * Math.abs(Math.sin(angle)) + map.height * Math.abs(Math.cos(angle));
    const lines = random.die(3) + 2;
    return Array.from({ length: lines }, (_, line): Segment => {
      const across = (line + random.between(0.25, 0.75)) / lines - 0.5;
      const through = pointAt(middle, angle + Math.PI / 2, across * span * 0.9);
      return [pointAt(through, angle, -map.width), pointAt(through, angle, map.width)];
    });
  });
}

export function cutSections({ width, height }: MapSize, lines: Segment[]): MapSection[] {
  const whole = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return lines
    .reduce(cutAlong, [whole])
    .map((corners) => ({ corners, sides: edgesOf(corners), box: boxAround(corners), area: areaOf(corners) }));
}

function cutAlong(shapes: Point[][], line: Segment): Point[][] {
  const crossings = new Map<string, Point>();
  const crossing = (from: Point, to: Point): Point => {
    const key = JSON.stringify([from, to]);
    const [before, after] = [offsetFrom(line, from), offsetFrom(line, to)];
    const point = crossings.get(key) ?? lerp(from, to, before / (before - after));
    crossings.set(key, point);
    return point;
  };
  return shapes.flatMap((shape) => {
    const left: Point[] = [];
    const right: Point[] = [];
    for (const [a, b] of edgesOf(shape)) {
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
export function depthIn({ sides }: MapSection, point: Point): number {
  let depth = Infinity;
  for (const side of sides) depth = Math.min(depth, offsetFrom(side, point));
  if (depth >= 0) return depth;
  let gap = Infinity;
  for (const side of sides) gap = Math.min(gap, distanceToSegment(side, point));
  return -gap;
}

/** By a side or by a corner. */
export function sectionsTouch(a: MapSection, b: MapSection): boolean {
  return a !== b && a.corners.some((corner) => b.corners.includes(corner));
}
