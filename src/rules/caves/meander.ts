import { bearing, distance, lerp, pointAt, type Point, type Segment } from "../geometry";
import { segmentsOf } from "./geometry";
import type { SeededRandom } from "./random";

/** A point of a course, with the way the course is heading there. */
export interface Waypoint extends Point {
  heading: number;
}

const STATION_SPACING = 0.4;

/** A winding course through every waypoint, with a bend at least every `straight` squares. */
export function meander(waypoints: Point[], straight: number, random: SeededRandom): Waypoint[] {
  const bend = ([from, to]: Segment): Point[] => {
    const length = distance(from, to);
    if (length < straight) return [to];
    const swing = Math.min(length, 16) * random.between(-0.24, 0.24);
    const middle = pointAt(lerp(from, to, 0.5), bearing(from, to) + Math.PI / 2, swing);
    return [...bend([from, middle]), ...bend([middle, to])];
  };
  const knots = [...waypoints.slice(0, 1), ...segmentsOf(waypoints).flatMap(bend)];
  return segmentsOf(spline(knots)).map(([from, to]) => ({
    x: from.x,
    y: from.y,
    heading: bearing(from, to),
  }));
}

/** Catmull–Rom. */
function spline(knots: Point[]): Point[] {
  const curves = segmentsOf(knots).flatMap(([b, c], index) => {
    const [a, d] = [knots[index - 1] ?? b, knots[index + 2] ?? c];
    const count = Math.ceil(distance(b, c) / STATION_SPACING);
    const points = [];
    for (let waypoint = 0; waypoint < count; waypoint++) {
      const t = waypoint / count;
      points.push({ x: blend(a.x, b.x, c.x, d.x, t), y: blend(a.y, b.y, c.y, d.y, t) });
    }
    return points;
  });
  return [...curves, ...knots.slice(-1)];
}

function blend(a: number, b: number, c: number, d: number, t: number): number {
  return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
