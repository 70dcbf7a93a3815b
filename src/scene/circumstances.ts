import { armorClassLines } from "../data/armor-class";
import { eyesOf } from "../data/eyes";
import { itemsOfType, type Creature } from "../data/kinds";
import { options } from "../host/options";
import { tokenOf } from "../host/world";
import type { Status } from "../rules/light/levels";
import {
  conditionModifiers,
  lightModifiers,
  type CreatureInLight,
  type Modifier,
  type ModifierTarget,
} from "../rules/modifiers";
import { tokenLightOf } from "./light";

const LEVEL_OF_STATUS = { illuminated: "normal", dim: "dim", dark: "pitch" } as const;

/** Where a creature is: its token or, for one that has none, the status picked for it. */
export type TokenOrStatus = TokenDocument.Implementation | Status | null;

export function creatureInLight(
  creature: Creature,
  where: TokenOrStatus = tokenOf(creature),
): CreatureInLight {
  const picked = typeof where === "string" ? where : "illuminated";
  const { level, exposure, status, sunlight, inMagicalDarkness } =
    where instanceof TokenDocument
      ? tokenLightOf(where)
      : {
          level: LEVEL_OF_STATUS[picked],
          exposure: picked,
          status: picked,
          sunlight: false,
          inMagicalDarkness: false,
        };
  return {
    level,
    exposure,
    status,
    sunlight,
    inMagicalDarkness,
    ...eyesOf(creature),
    // With no token and no picked status, light changes nothing.
    weakness: where ? creature.system.weakness : "none",
    wieldsMagicWeapon: itemsOfType(creature, "weapon").some(
      ({ system }) => system.magic && system.carried === "held",
    ),
  };
}

/** What light and conditions do to a roll. Each cause has its label at `LAMPBEARER.Modifier.<cause>`. */
export function modifiersOf(subject: ModifierTarget, creature: Creature, where?: TokenOrStatus): Modifier[] {
  const who = creatureInLight(creature, where);
  return [...lightModifiers(subject, who, options()), ...conditionModifiers(subject, who.conditions)];
}

/** The lines that add up to a creature's ascending AC in its own light. */
export function armorClassOf(creature: Creature, where?: TokenOrStatus): Modifier[] {
  return [...armorClassLines(creature), ...modifiersOf("armorClass", creature, where)];
}
