import {
  effectiveStatus,
  isBlind,
  lightPenaltyCause,
  weaknessModifiers,
  type CreatureInLight,
  type Modifier,
} from "../light/modifiers";
import type { Skill } from "../model/creature";
import type { Options } from "../options";

const DIM_PIPS = 2;
const BLIND_CLIMB_PIPS = 1;

interface SkillLight {
  modifiers: Modifier[];
  forbidden: "dark" | "blinded" | "deaf" | null;
}

/** What light and deafness do to a skill, in pips. Null stands for a skill of the player's own. */
export function skillInLight(skill: Skill | null, who: CreatureInLight, options: Options): SkillLight {
  const modifiers: Modifier[] = weaknessModifiers(who);
  if (skill === "listen") return { modifiers, forbidden: who.conditions.includes("deaf") ? "deaf" : null };
  if (skill === "stealth") return { modifiers, forbidden: null };

  const isDark = effectiveStatus(who) === "dark";
  if (isDark && !(options.harsh && skill === "climb")) {
    return { modifiers, forbidden: isBlind(who) ? "blinded" : "dark" };
  }
  const cause = lightPenaltyCause(who, options);
  if (cause)
    modifiers.unshift(isDark ? { cause: "cliff", value: -BLIND_CLIMB_PIPS } : { cause, value: -DIM_PIPS });
  return { modifiers, forbidden: null };
}

/** Roll `pips` or less on a die of `faces`. */
export interface SkillChance {
  pips: number;
  faces: number;
}

/** A skill worn down to nothing still works 1 time in 12. */
export function skillChanceOf(pips: number): SkillChance {
  return pips > 0 ? { pips: Math.min(6, pips), faces: 6 } : { pips: 1, faces: 12 };
}
