import type { Field } from "./field";
import { distance, legsOf, offsetFrom, step, type Point, type Segment } from "./geometry";
import type { Layout } from "./layout";
import type { Station } from "./meander";
import { distanceToEdge } from "./sheet";

export interface Sump extends Station {
  /** Where the roof meets the water, from rock to rock. */
  span: Segment;
}

export interface River {
  /** Downstream. */
  course: Station[];
  waterfalls: Station[];
  sumps: Sump[];
}

const AT_CORNER = 0.35;
const FEATURE_SPACING = 4;
const WIDEST_SUMP = 2.2;

/** A waterfall at a corner; a sump at a side, unless a cave or passage has opened the roof there. */
export function surveyRiver(course: Station[], layout: Layout, field: Field): River {
  const taken: Point[] = layout.passages.flatMap(({ corner }) => corner ?? []);
  const claim = (station: Station): boolean => {
    if (distanceToEdge(layout.sheet, station) < 2) return false;
    if (taken.some((other) => distance(other, station) < FEATURE_SPACING)) return false;
    taken.push(station);
    return true;
  };
  const corners = [...new Set(layout.sections.flatMap(({ corners }) => corners))];
  const waterfalls = course
    .filter((station) => corners.some((corner) => distance(corner, station) < AT_CORNER))
    .filter(claim);

  const lines = layout.lines.flat();
  const footways = [layout.entrance, ...layout.passages.map((passage) => passage.course)].flat();
  const sumps = legsOf(course)
    .filter(([from, to]) => lines.some((line) => offsetFrom(line, from) * offsetFrom(line, to) < 0))
    .flatMap(([station]): Sump[] => {
      const [left, right] = [-1, 1].map((side) => bankOf(station, side, field));
      return left && right ? [{ ...station, span: [left, right] }] : [];
    })
    .filter((sump) => footways.every((station) => distance(station, sump) > WIDEST_SUMP + 1))
    .filter((sump) => layout.caves.every((cave) => distance(cave, sump) > cave.radius))
    .filter(claim);
  return { course, waterfalls, sumps };
}

function bankOf(station: Station, side: number, field: Field): Point | undefined {
  for (let out = 0.5; out <= WIDEST_SUMP; out += 0.1) {
    const point = step(station, station.heading + (side * Math.PI) / 2, out);
    if (field.at(point) < -0.3) return point;
  }
  return undefined;
}
