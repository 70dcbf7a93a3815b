import { distance, type Point } from "../geometry";
import { boxAround, boxesOverlap, minBy, type Box } from "./geometry";
import { meander, type Waypoint } from "./meander";
import type { MapSize } from "./plan";
import type { SeededRandom } from "./random";
import { depthIn, type MapSection } from "./sections";
import type { CaveSite } from "./sites";

/** A line that a passage could take. */
export interface Route {
  course: Waypoint[];
  box: Box;
  /** Where it leaves its section through a corner, which makes it a climb. */
  corner?: Waypoint;
}

/** A passage that crosses its section's border this near a corner leaves through the corner. */
const AT_CORNER = 1;
/** Between the middles of two passages: both their widths and some rock. */
const PASSAGE_GAP = 3.2;
/** From the middle of a passage to a solid section: room for a token to pass. */
const SOLID_GAP = 1.3;
const LONGEST_DETOUR = 1.3;

export function routeThrough(waypoints: Point[], random: SeededRandom): Route {
  const course = meander(waypoints, 5, random);
  return { course, box: boxAround(course, PASSAGE_GAP / 2) };
}

/** Ways from one site to another, drawn as they are asked for: by corners and across sides. */
export function* routesBetween(from: CaveSite, to: CaveSite, random: SeededRandom): Generator<Route> {
  const corners = from.section.corners.filter(
    (corner) =>
      from.section !== to.section &&
      [from, to].every((site) => distance(site, corner) > site.radius + 0.6) &&
      distance(from, corner) + distance(corner, to) < distance(from, to) * LONGEST_DETOUR,
  );
  for (const via of [...corners, ...corners, undefined, undefined, undefined]) {
    const route = routeThrough(via ? [from, via, to] : [from, to], random);
    const leaving = cornerLeftBy(from.section, route.course);
    if (leaving !== via) continue;
    if (via) yield { ...route, corner: minBy(route.course, (waypoint) => distance(waypoint, via)) };
    else if (!cornerLeftBy(to.section, route.course.toReversed())) yield route;
  }
}

function cornerLeftBy(section: MapSection, course: Point[]): Point | undefined {
  const outside = course.find((waypoint) => depthIn(section, waypoint) < 0);
  return outside && section.corners.find((corner) => distance(corner, outside) < AT_CORNER);
}

export function grazesEdge({ box }: Route, { width, height }: MapSize): boolean {
  return box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
}

export function grazesSection({ course, box }: Route, section: MapSection): boolean {
  return boxesOverlap(box, section.box) && course.some((waypoint) => depthIn(section, waypoint) > -SOLID_GAP);
}

export function grazesSite({ course, box }: Route, site: CaveSite): boolean {
  const gap = site.radius + PASSAGE_GAP / 2;
  const near = site.x > box.left - gap && site.x < box.right + gap;
  return near && course.some((waypoint) => distance(waypoint, site) < gap);
}

/** Passages may meet only in the caves at their ends. */
export function grazesRoute(route: Route, other: Route, ends: CaveSite[]): boolean {
  if (!boxesOverlap(route.box, other.box)) return false;
  const inRock = (waypoint: Point): boolean => ends.every((end) => distance(waypoint, end) > end.radius);
  const theirs = other.course.filter(inRock);
  return route.course.filter(inRock).some((ours) => theirs.some((it) => distance(ours, it) < PASSAGE_GAP));
}
