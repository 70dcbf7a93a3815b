import type { Eyes } from "../rules/modifiers";
import { conditionsOf } from "./conditions";
import { gearWithUse, type Creature } from "./kinds";

/** All that decides how a creature takes the light. */
export function eyesOf(creature: Creature): Eyes {
  return {
    sight: creature.system.sight,
    weakness: creature.system.weakness,
    shadedEyes: gearWithUse(creature, "shades").some(({ system }) => system.carried === "worn"),
    conditions: conditionsOf(creature),
  };
}
