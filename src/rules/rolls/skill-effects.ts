import { isAtLeast, type LightLevel } from "../light/levels";
import type { CreatureInLight, Modifier } from "../light/modifiers";
import type { Skill } from "../model/creature";
import type { Options } from "../options";
import { isHasty, type Travel } from "../party/pace";
import { movesBlind } from "../party/time-in-dark";

/** What exploring does to a skill roll. Each cause has its label at `LAMPBEARER.Model.Modifier.<cause>`. */
export interface SkillEffects {
  /** In pips. */
  modifiers: Modifier[];
  /** Settles the roll without a die. */
  verdict: { cause: string; outcome: "always" | "never" } | null;
}

export interface SkillSituation {
  who: CreatureInLight;
  /** Null for anyone outside the party. */
  travel: Travel | null;
  sharpHearing: boolean;
  scouting: boolean;
}

export const NO_EFFECTS: SkillEffects = { modifiers: [], verdict: null };
/** Feet that a scout keeps between themselves and the rest. */
export const SCOUT_LEAD = 20;

const pips = (cause: string, value: number): SkillEffects => ({
  modifiers: [{ cause, value }],
  verdict: null,
});
const settled = (cause: string, outcome: "always" | "never"): SkillEffects => ({
  modifiers: [],
  verdict: { cause, outcome },
});

export function isScout(who: CreatureInLight): boolean {
  return who.sight === "dimTrained" && who.status === "dim";
}

function eightLevelStealth(level: LightLevel): SkillEffects {
  if (!isAtLeast(level, "gloom")) return settled("utterDark", "always");
  if (level === "gloom") return pips("gloomCover", 2);
  if (level === "dim") return pips("dimCover", 1);
  return isAtLeast(level, "bright") ? settled("glare", "never") : NO_EFFECTS;
}

export function skillEffects(skill: Skill, situation: SkillSituation, options: Options): SkillEffects {
  const { who, travel, sharpHearing, scouting } = situation;
  const blindTravel = movesBlind(who) ? travel : null;
  if (skill === "listen" && sharpHearing && who.exposure === "dark") return pips("sharpHearing", 1);
  if (skill === "climb" && options.harsh && blindTravel?.cliff) return pips("cliff", -1);
  if (skill !== "stealth") return NO_EFFECTS;
  if (blindTravel && isHasty(blindTravel.pace)) return settled("haste", "never");
  if (options.eightLevelStealth) return eightLevelStealth(who.level);
  return scouting ? pips("scout", 1) : NO_EFFECTS;
}
