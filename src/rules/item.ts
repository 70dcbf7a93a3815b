export const CARRY_MODES = ["held", "worn", "packed"] as const;
export type CarryMode = (typeof CARRY_MODES)[number];

/** What the rules can do with a piece of gear. "shades" are dark glasses, a veil or a wide hat. */
export const GEAR_USES = ["none", "oil", "lumes", "tinderbox", "firebomb", "shades", "ammunition"] as const;
export type GearUse = (typeof GEAR_USES)[number];

/** How a spell finds its mark, which decides whether it works in the dark. */
export const SPELL_AIMS = ["self", "touch", "area", "seenTarget"] as const;

export const HANDS = 2;
