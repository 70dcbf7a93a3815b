import { compassPoint, distance, type CompassPoint, type Point } from "../geometry";
import type { CaveComplex } from "./complex";
import type { Passage } from "./network";
import { SeededRandom } from "./random";
import type { CaveSite } from "./sites";

const BACKWARD = { level: "level", up: "down", down: "up" } as const;

export interface Exit {
  direction: CompassPoint;
  slope: Passage["slope"];
  /** The number of the cave it leads to; none for the way out. */
  to?: number;
}

export interface KeyedCave {
  number: number;
  hasRiver: boolean;
  exits: Exit[];
}

/** Each cave's ways out, as someone standing in it would find them. */
export function caveKeyOf({ caves, passages, entrance, river }: CaveComplex): KeyedCave[] {
  const numberOf = (cave: CaveSite): number => caves.indexOf(cave) + 1;
  return caves.map((cave, index) => ({
    number: index + 1,
    hasRiver: river?.course.some((waypoint) => distance(waypoint, cave) < cave.radius) ?? false,
    exits: [
      ...(index === 0 ? [exitAlong(entrance.toReversed(), cave, "level")] : []),
      ...passages.flatMap(({ from, to, course, slope }) => {
        if (cave === from) return exitAlong(course, cave, slope, numberOf(to));
        return cave === to ? exitAlong(course.toReversed(), cave, BACKWARD[slope], numberOf(from)) : [];
      }),
    ],
  }));
}

function exitAlong(course: Point[], cave: CaveSite, slope: Exit["slope"], to?: number): Exit {
  const mouth = course.find((waypoint) => distance(waypoint, cave) > cave.radius) ?? cave;
  return { direction: compassPoint(cave, mouth), slope, to };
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
