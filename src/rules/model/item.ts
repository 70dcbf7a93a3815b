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
