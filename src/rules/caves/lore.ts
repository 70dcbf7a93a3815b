import { SeededRandom } from "./chance";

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
