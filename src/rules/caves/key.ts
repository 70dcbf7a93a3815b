import { compassPoint, distance, type CompassPoint, type Point } from "../geometry";
import type { CaveComplex } from "./complex";
import { indexPoints } from "./geometry";
import type { Passage } from "./network";
import { SeededRandom } from "./random";
import { isNearCave, riverExitsOf, type RiverExit } from "./river-exits";
import type { CaveSite } from "./sites";

const BACKWARD = { level: "level", up: "down", down: "up" } as const;
/** Squares between the middles of a passage and the river, within which no rock is left between them. */
const MEETING = 2.2;

export interface Exit {
  direction: CompassPoint;
  slope: Passage["slope"];
  /** The number of the cave it leads to; none for the way out. */
  to?: number;
  /** Whether the river opens into it on the way. */
  meetsRiver: boolean;
}

export interface KeyedCave {
  number: number;
  exits: Exit[];
  riverExits: RiverExit[];
}

/** Each cave's ways out, as someone standing in it would find them. */
export function caveKeyOf(complex: CaveComplex): KeyedCave[] {
  const { caves, passages, entrance, river } = complex;
  const riverExits = riverExitsOf(complex);
  const riverNear = indexPoints(river?.course ?? []);
  const exitAlong = (course: Point[], cave: CaveSite, slope: Exit["slope"], end?: CaveSite): Exit => {
    const mouth = course.find((waypoint) => distance(waypoint, cave) > cave.radius) ?? cave;
    const isKeyedAlready = (water: Point): boolean =>
      [cave, end].some((each) => each && riverExits.has(each) && isNearCave(each, water));
    return {
      direction: compassPoint(cave, mouth),
      slope,
      to: end && caves.indexOf(end) + 1,
      meetsRiver: course.some((waypoint) => !riverNear(waypoint, MEETING).every(isKeyedAlready)),
    };
  };
  return caves.map((cave, index) => ({
    number: index + 1,
    exits: [
      ...(index === 0 ? [exitAlong(entrance.toReversed(), cave, "level")] : []),
      ...passages.flatMap(({ from, to, course, slope }) => {
        if (cave === from) return exitAlong(course, cave, slope, to);
        return cave === to ? exitAlong(course.toReversed(), cave, BACKWARD[slope], from) : [];
      }),
    ],
    riverExits: riverExits.get(cave) ?? [],
  }));
}

/** The word lists: the two halves of a name, and the truths. */
export type Lore<T = string> = Record<"epithet" | "place" | "always" | "never", T>;

export function chooseLore(seed: string, lists: Lore<string[]>): Lore {
  const random = new SeededRandom(seed, "lore");
  const pick = (list: string[]): string => list[random.die(list.length) - 1] ?? "";
  return {
    epithet: pick(lists.epithet),
    place: pick(lists.place),
    always: pick(lists.always),
    never: pick(lists.never),
  };
}
