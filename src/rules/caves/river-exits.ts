import { compassPoint, distance, type CompassPoint, type Point } from "../geometry";
import type { CaveComplex } from "./complex";
import type { DistanceField } from "./distance-field";
import { minBy } from "./geometry";
import type { River } from "./river";
import type { CaveSite } from "./sites";

/** The squares between the points at which a cave's floor is tried. */
const STEP = 0.5;

export interface RiverExit {
  direction: CompassPoint;
  flow: "upstream" | "downstream";
  /** The number of the next cave that way; none if the river leaves the map first. */
  to?: number;
  sumps: number;
  waterfalls: number;
}

/** The river's way through one cave, before it reaches another. The numbers are places in the river's course. */
interface Visit {
  cave: CaveSite;
  enters: number;
  middle: number;
  leaves: number;
}

/** A cave's lobes go beyond its radius, and a river that only grazes one still opens it. */
export function isNearCave(cave: CaveSite, point: Point): boolean {
  return distance(cave, point) < 1.16 * cave.radius + 1.8;
}

/** Tells whether a point near a cave can be walked to from its middle, without leaving it. */
function floorOf(cave: CaveSite, field: DistanceField): (point: Point) => boolean {
  const keyOf = ({ x, y }: Point): string =>
    `${Math.round((x - cave.x) / STEP)} ${Math.round((y - cave.y) / STEP)}`;
  const floor = new Map<string, Point>([[keyOf(cave), cave]]);
  for (const { x, y } of floor.values()) {
    for (const next of [
      { x: x - STEP, y },
      { x: x + STEP, y },
      { x, y: y - STEP },
      { x, y: y + STEP },
    ])
      if (isNearCave(cave, next) && field.at(next) > 0) floor.set(keyOf(next), next);
  }
  return (point) => floor.has(keyOf(point));
}

/** The places in the river's course that are in this cave. */
function placesIn(cave: CaveSite, { course }: River, field: DistanceField): number[] {
  if (!course.some((waypoint) => isNearCave(cave, waypoint))) return [];
  const isOnFloor = floorOf(cave, field);
  return course.flatMap((waypoint, place) => (isOnFloor(waypoint) ? place : []));
}

/** In the order that the river flows. Water between two caves belongs to the nearer. */
function visitsOf(caves: readonly CaveSite[], river: River, field: DistanceField): Visit[] {
  const floors = caves.map((cave) => ({ cave, places: new Set(placesIn(cave, river, field)) }));
  const visits: Visit[] = [];
  river.course.forEach((waypoint, place) => {
    const here = floors.filter(({ places }) => places.has(place));
    const { cave } = minBy(here, (floor) => distance(floor.cave, waypoint) - floor.cave.radius) ?? {};
    if (!cave) return;
    const last = visits.at(-1);
    if (last?.cave !== cave) return void visits.push({ cave, enters: place, middle: place, leaves: place });
    last.leaves = place;
    if (distance(waypoint, cave) < distance(river.course[last.middle] ?? cave, cave)) last.middle = place;
  });
  return visits;
}

/** For each cave that the river passes through, where a swimmer would get to by following it either way. */
export function riverExitsOf({ caves, river, field }: CaveComplex): Map<CaveSite, RiverExit[]> {
  const exits = new Map<CaveSite, RiverExit[]>();
  if (!river) return exits;
  const { course } = river;
  const visits = visitsOf(caves, river, field);
  const countBetween = (features: readonly Point[], from: number, to: number): number =>
    features.filter((feature) => course.slice(from, to).some((waypoint) => distance(waypoint, feature) === 0))
      .length;
  visits.forEach(({ cave, enters, middle, leaves }, index) => {
    const [before, after] = [visits[index - 1], visits[index + 1]];
    for (const [flow, next, mouth, from, to] of [
      ["upstream", before, enters, before?.middle ?? 0, middle],
      ["downstream", after, leaves, middle, after?.middle ?? course.length],
    ] as const) {
      const exit = {
        direction: compassPoint(cave, course[mouth] ?? cave),
        flow,
        to: next && caves.indexOf(next.cave) + 1,
        sumps: countBetween(river.sumps, from, to),
        waterfalls: countBetween(river.waterfalls, from, to),
      };
      exits.set(cave, [...(exits.get(cave) ?? []), exit]);
    }
  });
  return exits;
}
