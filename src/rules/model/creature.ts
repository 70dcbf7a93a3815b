export const ABILITIES = [
  "strength",
  "intelligence",
  "wisdom",
  "dexterity",
  "constitution",
  "charisma",
] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["death", "wands", "paralysis", "breath", "spells"] as const;
export type Save = (typeof SAVES)[number];

export const SKILLS = ["listen", "stealth", "search", "tinker", "climb"] as const;
export type Skill = (typeof SKILLS)[number];

export const SIGHTS = ["ordinary", "dimTrained", "darkSeeing", "eyeless"] as const;
export type Sight = (typeof SIGHTS)[number];

/** How far the dark-seeing and the eyeless perceive with no light. */
export const DARK_SIGHT_FEET = 60;

export const WEAKNESSES = ["none", "sunShy", "lightShy", "lightSensitive"] as const;
export type Weakness = (typeof WEAKNESSES)[number];

export const CONDITIONS = ["blinded", "deaf", "dazed", "horrified", "hallucinating", "burning"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The party is the friendly side. */
export const SIDES = ["friendly", "neutral", "hostile"] as const;
export type Side = (typeof SIDES)[number];

/** A side is a token disposition; secret (−2) counts as hostile. */
export function sideOfDisposition(disposition: number): Side {
  if (disposition > 0) return "friendly";
  return disposition === 0 ? "neutral" : "hostile";
}

/** The highest score that earns each modifier from −3 to +2. */
const MODIFIER_STEPS = [3, 5, 8, 12, 15, 17];

export function abilityModifier(score: number): number {
  return MODIFIER_STEPS.filter((step) => score > step).length - 3;
}

/** Turns ascending AC into descending, and back. */
export function flipArmorClass(armorClass: number): number {
  return 19 - armorClass;
}
