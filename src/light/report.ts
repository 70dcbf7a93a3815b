import { options } from "../host/options";
import { isCreature } from "../model/document-types";
import type { LightLevel, LightStatus } from "../rules/light/levels";
import { lightModifiers, sumOf } from "../rules/light/modifiers";
import { creatureInLight } from "./creature-light";
import { illuminationOf, statusReasonOf } from "./illumination";

interface LightReport {
  level: LightLevel;
  exposure: LightStatus;
  status: LightStatus;
  reason: string;
  /** From light alone; penalties are negative. */
  modifiers: Record<"attack" | "armorClass" | "save", number>;
}

/** A token's light, for macros. */
export function lightReportOf(token: TokenDocument.Implementation): LightReport {
  const { level, exposure, status } = illuminationOf(token);
  const who = isCreature(token.actor) ? creatureInLight(token.actor, token) : null;
  const total = (subject: keyof LightReport["modifiers"]): number =>
    who ? sumOf(lightModifiers(subject, who, options())) : 0;
  return {
    level,
    exposure,
    status,
    reason: statusReasonOf(token),
    modifiers: { attack: total("attack"), armorClass: total("armorClass"), save: total("save") },
  };
}
