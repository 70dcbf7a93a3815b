import type { Condition, Sight, Weakness } from "../model/creature";
import type { Options } from "../options";
import { isAtLeast, type LightLevel, type LightStatus } from "./levels";

/** What a modifier can bear on. Skills and loyalty have scales of their own. */
export type ModifierTarget = "attack" | "armorClass" | "save" | "check" | "damage";

/** One labelled line of a roll or a number. Penalties are negative, whichever way the roll goes. */
export interface Modifier<Cause extends string = string> {
  cause: Cause;
  value: number;
}

/** A creature in its light. */
export interface CreatureInLight {
  level: LightLevel;
  exposure: LightStatus;
  status: LightStatus;
  sunlight: boolean;
  inMagicalDarkness: boolean;
  sight: Sight;
  weakness: Weakness;
  shadedEyes: boolean;
  wieldsMagicWeapon: boolean;
  conditions: readonly Condition[];
}

type LightCause = "dim" | "dark" | "blinded" | "sunShy" | "lightShy";

const CONDITION_PENALTY = 2;
const WEAKNESS_PENALTY = 2;
const HARSH_DAMAGE_PENALTY = 4;
const CONDITION_SUBJECTS = { dazed: ["attack", "armorClass"], horrified: ["attack", "save"] } as const;

export type VisionTraits = Pick<CreatureInLight, "sight" | "weakness" | "shadedEyes" | "conditions">;

/** The least level at which a creature is blind: any, by the condition, or more light than its eyes can bear. */
export function blindFrom(eyes: VisionTraits): LightLevel | null {
  if (eyes.sight === "eyeless") return null;
  if (eyes.conditions.includes("blinded")) return "void";
  if (eyes.weakness === "lightSensitive") return "bright";
  return eyes.shadedEyes ? null : "searing";
}

export function isBlind(who: CreatureInLight): boolean {
  const least = blindFrom(who);
  return least !== null && isAtLeast(who.level, least);
}

/** The status whose penalties a creature takes, once its sight is allowed for. */
export function effectiveStatus(who: CreatureInLight): LightStatus {
  if (who.sight === "eyeless") return "illuminated";
  if (isBlind(who)) return "dark";
  if (who.sight === "darkSeeing" && who.level !== "void" && !who.inMagicalDarkness) return "illuminated";
  return who.sight === "dimTrained" && who.status === "dim" ? "illuminated" : who.status;
}

/** Why a creature is worse off for want of light, if it is. Harsh darkness spares the dim and magic weapons. */
export function lightPenaltyCause(who: CreatureInLight, options: Options): "dim" | "dark" | "blinded" | null {
  const status = effectiveStatus(who);
  if (status === "illuminated") return null;
  if (options.harsh && (status === "dim" || who.wieldsMagicWeapon)) return null;
  return isBlind(who) ? "blinded" : status;
}

export function takesDarkPenalties(who: CreatureInLight, options: Options): boolean {
  return effectiveStatus(who) === "dark" && lightPenaltyCause(who, options) !== null;
}

function penaltyFor(subject: ModifierTarget, isDim: boolean, options: Options): number {
  if (subject === "damage") return options.harsh ? HARSH_DAMAGE_PENALTY : 0;
  return isDim ? options.dimPenalty : options.darkPenalty;
}

/** What too much light does to every roll. */
export function weaknessModifiers(who: CreatureInLight): Modifier<LightCause>[] {
  const suffers =
    (who.weakness === "sunShy" && who.sunlight && !who.shadedEyes) ||
    (who.weakness === "lightShy" && who.exposure === "illuminated");
  if (!suffers || who.sight === "eyeless") return [];
  return [{ cause: who.weakness === "sunShy" ? "sunShy" : "lightShy", value: -WEAKNESS_PENALTY }];
}

/** What light, or the want of it, does to one kind of roll. */
export function lightModifiers(
  subject: ModifierTarget,
  who: CreatureInLight,
  options: Options,
): Modifier<LightCause>[] {
  const cause = lightPenaltyCause(who, options);
  const penalty = penaltyFor(subject, cause === "dim", options);
  return [
    ...(cause && penalty > 0 ? [{ cause, value: -penalty }] : []),
    ...(subject === "damage" ? [] : weaknessModifiers(who)),
  ];
}

export function conditionModifiers(subject: ModifierTarget, conditions: readonly Condition[]): Modifier[] {
  return (["dazed", "horrified"] as const)
    .filter(
      (cause) => conditions.includes(cause) && CONDITION_SUBJECTS[cause].some((each) => each === subject),
    )
    .map((cause) => ({ cause, value: -CONDITION_PENALTY }));
}

export function sumOf(modifiers: readonly { value: number }[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}
