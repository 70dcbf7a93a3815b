import { options } from "../host/options";
import { armorClassLines } from "../model/armor-class";
import { conditionsOf } from "../model/conditions";
import { gearWithUse, itemsOfType, type Creature } from "../model/document-types";
import { tokenOf } from "../party/location";
import type { Status } from "../rules/light/levels";
import {
  conditionModifiers,
  lightModifiers,
  type CreatureInLight,
  type Eyes,
  type Modifier,
  type ModifierTarget,
} from "../rules/light/modifiers";
import { tokenLightOf } from "./token-light";

/** All that decides how a creature takes the light. */
export function eyesOf(creature: Creature): Eyes {
  return {
    sight: creature.system.sight,
    weakness: creature.system.weakness,
    shadedEyes: gearWithUse(creature, "shades").some(({ system }) => system.carried === "worn"),
    conditions: conditionsOf(creature),
  };
}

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

/** What light and conditions do to a roll. Each cause has its label at `LAMPBEARER.Model.Modifier.<cause>`. */
export function modifiersOf(subject: ModifierTarget, creature: Creature, where?: TokenOrStatus): Modifier[] {
  const who = creatureInLight(creature, where);
  return [...lightModifiers(subject, who, options()), ...conditionModifiers(subject, who.conditions)];
}

/** The lines that add up to a creature's ascending AC in its own light. */
export function armorClassOf(creature: Creature, where?: TokenOrStatus): Modifier[] {
  return [...armorClassLines(creature), ...modifiersOf("armorClass", creature, where)];
}
