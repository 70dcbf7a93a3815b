import { HANDS } from "../rules/inventory/hands";
import type { Modifier } from "../rules/light/modifiers";
import { abilityModifierOf } from "./actor-data";
import { isPerson, itemsOfType, physicalItemsOf, type Creature } from "./document-types";

type ArmorClassCause = "typed" | "natural" | "armor" | "shield" | "dexterity";

/** The best bonus among the armour, or the shields, that are out of the pack. */
function bestBonus(creature: Creature, shield: boolean): number {
  const handsInUse = physicalItemsOf(creature).reduce(
    (sum, { system }) => sum + (system.carried === "held" && system.quantity > 0 ? system.hands : 0),
    0,
  );
  const bonuses = itemsOfType(creature, "armor")
    // A shield that is only worn still needs a free hand to be of use.
    .filter(
      ({ system }) =>
        !shield || system.carried === "held" || !isPerson(creature) || handsInUse + system.hands <= HANDS,
    )
    .filter(({ system }) => system.shield === shield && system.carried !== "packed" && system.quantity > 0)
    .map(({ system }) => system.bonus);
  return bonuses.length > 0 ? Math.max(...bonuses) : 0;
}

/** The lines that add up to ascending AC before light and conditions. */
export function armorClassLines(creature: Creature): Modifier<ArmorClassCause>[] {
  const { natural, typed } = creature.system.armorClass;
  if (typed !== null) return [{ cause: "typed", value: typed }];
  const additions: Modifier<ArmorClassCause>[] = [
    { cause: "armor", value: bestBonus(creature, false) },
    { cause: "shield", value: bestBonus(creature, true) },
    { cause: "dexterity", value: abilityModifierOf(creature.system, "dexterity") },
  ];
  return [{ cause: "natural", value: natural }, ...additions.filter(({ value }) => value !== 0)];
}
