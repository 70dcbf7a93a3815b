import { distance, pointAt, type Point, type Segment } from "../geometry";
import type { DistanceField } from "./distance-field";
import { offsetFrom, segmentsOf } from "./geometry";
import type { Layout } from "./layout";
import type { Waypoint } from "./meander";
import { distanceToEdge } from "./plan";

export interface Sump extends Waypoint {
  /** Where the roof meets the water, from rock to rock. */
  span: Segment;
}

export interface River {
  /** Downstream. */
  course: Waypoint[];
  waterfalls: Waypoint[];
  sumps: Sump[];
}

const AT_CORNER = 0.35;
const FEATURE_SPACING = 4;
const WIDEST_SUMP = 2.2;

/** A waterfall at a corner; a sump at a side, unless a cave or passage has opened the roof there. */
export function findRiverFeatures(course: Waypoint[], layout: Layout, field: DistanceField): River {
  const taken: Point[] = layout.passages.flatMap(({ corner }) => corner ?? []);
  const claim = (waypoint: Waypoint): boolean => {
    if (distanceToEdge(layout.map, waypoint) < 2) return false;
    if (taken.some((other) => distance(other, waypoint) < FEATURE_SPACING)) return false;
    taken.push(waypoint);
    return true;
  };
  const corners = [...new Set(layout.sections.flatMap(({ corners }) => corners))];
  const waterfalls = course
    .filter((waypoint) => corners.some((corner) => distance(corner, waypoint) < AT_CORNER))
    .filter(claim);

  const lines = layout.lines.flat();
  const footways = [layout.entrance, ...layout.passages.map((passage) => passage.course)].flat();
  const sumps = segmentsOf(course)
    .filter(([from, to]) => lines.some((line) => offsetFrom(line, from) * offsetFrom(line, to) < 0))
    .flatMap(([waypoint]): Sump[] => {
      const [left, right] = [-1, 1].map((side) => bankOf(waypoint, side, field));
      return left && right ? [{ ...waypoint, span: [left, right] }] : [];
    })
    .filter((sump) => footways.every((waypoint) => distance(waypoint, sump) > WIDEST_SUMP + 1))
    .filter((sump) => layout.caves.every((cave) => distance(cave, sump) > cave.radius))
    .filter(claim);
  return { course, waterfalls, sumps };
}

function bankOf(waypoint: Waypoint, side: number, field: DistanceField): Point | undefined {
  for (let out = 0.5; out <= WIDEST_SUMP; out += 0.1) {
    const point = pointAt(waypoint, waypoint.heading + (side * Math.PI) / 2, out);
    if (field.at(point) < -0.3) return point;
  }
  return undefined;
}
