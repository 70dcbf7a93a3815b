import {
  lightPenaltyCause,
  takesDarkPenalties,
  type CreatureInLight,
  type Modifier,
} from "../light/modifiers";
import type { Ability } from "../model/creature";
import type { Options } from "../options";
import type { RollModifier } from "./roll-modifiers";

const NERVE_PENALTY = 2;
const DROP_PENALTY = 2;

/** What poor light does to a hireling's morale and loyalty. */
export function hirelingMoraleModifiers(who: CreatureInLight, options: Options): Modifier[] {
  const cause = lightPenaltyCause(who, options);
  return cause ? [{ cause, value: -NERVE_PENALTY }] : [];
}

/** Harsh darkness has a penalty of its own for keeping one's footing. */
export function abilityCheckModifiers(
  ability: Ability,
  who: CreatureInLight,
  options: Options,
): RollModifier[] {
  if (!options.harsh || ability !== "dexterity" || !takesDarkPenalties(who, options)) return [];
  return [{ cause: "cliff", value: -DROP_PENALTY, optional: true, replaces: ["dark", "blinded"] }];
}
