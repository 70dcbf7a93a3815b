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

/** One stretch of the river in one cave. The numbers are places in the river's course. */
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

function visitsTo(cave: CaveSite, { course }: River, field: DistanceField): Visit[] {
  if (!course.some((waypoint) => isNearCave(cave, waypoint))) return [];
  const isOnFloor = floorOf(cave, field);
  const stretches: number[][] = [];
  course.forEach((waypoint, place) => {
    if (!isOnFloor(waypoint)) return;
    const last = stretches.at(-1);
    if (last?.at(-1) === place - 1) last.push(place);
    else stretches.push([place]);
  });
  return stretches.map((places) => ({
    cave,
    enters: places[0] ?? 0,
    middle: minBy(places, (place) => distance(course[place] ?? cave, cave)) ?? 0,
    leaves: places.at(-1) ?? 0,
  }));
}

/** For each cave that the river passes through, where a swimmer would get to by following it either way. */
export function riverExitsOf({ caves, river, field }: CaveComplex): Map<CaveSite, RiverExit[]> {
  const exits = new Map<CaveSite, RiverExit[]>();
  if (!river) return exits;
  const { course } = river;
  const visits = caves.flatMap((cave) => visitsTo(cave, river, field)).sort((a, b) => a.middle - b.middle);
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
      // A bend that comes back to the same cave is no way out, but what lies in it is worth knowing.
      if (next?.cave === cave && exit.sumps + exit.waterfalls === 0) continue;
      exits.set(cave, [...(exits.get(cave) ?? []), exit]);
    }
  });
  return exits;
}
