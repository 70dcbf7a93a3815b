import { options } from "../host/options";
import { armorClassLines } from "../model/armor-class";
import { conditionsOf } from "../model/conditions";
import { gearWithUse, itemsOfType, type Creature } from "../model/document-types";
import { tokenOf } from "../party/location";
import type { LightStatus } from "../rules/light/levels";
import {
  conditionModifiers,
  lightModifiers,
  type CreatureInLight,
  type Modifier,
  type ModifierTarget,
  type VisionTraits,
} from "../rules/light/modifiers";
import type { LightResult } from "../rules/light/result";
import { illuminationOf } from "./illumination";

/** All that decides how a creature takes the light. */
export function visionTraitsOf(creature: Creature): VisionTraits {
  return {
    sight: creature.system.sight,
    weakness: creature.system.weakness,
    shadedEyes: gearWithUse(creature, "shades").some(({ system }) => system.carried === "worn"),
    conditions: conditionsOf(creature),
  };
}

const LEVEL_OF_STATUS = { illuminated: "normal", dim: "dim", dark: "pitch" } as const;

/** The light that a creature stands in: its token's, one foreseen for it, or a status picked for one that has no token. */
export type TokenOrStatus = TokenDocument.Implementation | LightResult | LightStatus | null;

function lightIn(
  where: TokenOrStatus,
): Pick<CreatureInLight, "level" | "exposure" | "status" | "sunlight" | "inMagicalDarkness"> {
  if (where instanceof TokenDocument) return illuminationOf(where);
  if (where && typeof where === "object") return { ...where, inMagicalDarkness: where.inDarkness };
  const status = where ?? "illuminated";
  return {
    level: LEVEL_OF_STATUS[status],
    exposure: status,
    status,
    sunlight: false,
    inMagicalDarkness: false,
  };
}

export function creatureInLight(
  creature: Creature,
  where: TokenOrStatus = tokenOf(creature),
): CreatureInLight {
  const { level, exposure, status, sunlight, inMagicalDarkness } = lightIn(where);
  return {
    level,
    exposure,
    status,
    sunlight,
    inMagicalDarkness,
    ...visionTraitsOf(creature),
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
export function armorClassBreakdown(creature: Creature, where?: TokenOrStatus): Modifier[] {
  return [...armorClassLines(creature), ...modifiersOf("armorClass", creature, where)];
}
