export const CARRY_MODES = ["held", "worn", "packed"] as const;
export type CarryMode = (typeof CARRY_MODES)[number];

/** What the rules can do with a piece of gear. "shades" are dark glasses, a veil or a wide hat. */
export const GEAR_USES = ["none", "oil", "lumes", "tinderbox", "firebomb", "shades", "ammunition"] as const;
export type GearUse = (typeof GEAR_USES)[number];

/** How a spell finds its mark, which decides whether it works in the dark. */
export const SPELL_AIMS = ["self", "touch", "area", "seenTarget"] as const;

/** A dagger or a spear: swung or thrown, and then it is its own ammunition. Claws and spit take no hand. */
export function isThrowable(weapon: { melee: boolean; hands: number; range: { long: number } }): boolean {
  return weapon.melee && weapon.hands > 0 && weapon.range.long > 0;
}

export const HANDS = 2;

interface InHand {
  hands: number;
  /** The lowest is put away first; `Infinity` never is. */
  keep: number;
}

/** What to put away to free this many hands, or null if that cannot be done. */
export function whatToPutAway<Held extends InHand>(
  held: readonly Held[],
  handsNeeded: number,
): Held[] | null {
  let over = held.reduce((sum, { hands }) => sum + hands, handsNeeded) - HANDS;
  const away: Held[] = [];
  for (const each of held.toSorted((a, b) => a.keep - b.keep)) {
    if (over <= 0 || each.keep === Infinity) break;
    if (each.hands > 0) away.push(each);
    over -= each.hands;
  }
  return handsNeeded > 0 && over > 0 ? null : away;
}
