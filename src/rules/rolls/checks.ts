import type { Ability } from "../creature";
import { hindrance, takesDarkPenalties, type Circumstances, type Modifier } from "../modifiers";
import type { Options } from "../options";
import type { Offer } from "./offers";

const NERVE_PENALTY = 2;
const DROP_PENALTY = 2;

/** What poor light does to a hireling's morale and loyalty. */
export function nerveModifiers(who: Circumstances, options: Options): Modifier[] {
  const cause = hindrance(who, options);
  return cause ? [{ cause, value: -NERVE_PENALTY }] : [];
}

/** Harsh darkness has a penalty of its own for keeping one's footing. */
export function abilityOffers(ability: Ability, who: Circumstances, options: Options): Offer[] {
  if (!options.harsh || ability !== "dexterity" || !takesDarkPenalties(who, options)) return [];
  return [{ cause: "cliff", value: -DROP_PENALTY, optional: true, replaces: ["dark", "blinded"] }];
}
