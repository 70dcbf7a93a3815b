import type { Skill } from "../creature";
import { isAtLeast, type Level } from "../light/levels";
import type { Circumstances, Modifier } from "../modifiers";
import type { Options } from "../options";
import { movesBlind } from "./dark";
import { isHasty, type Going } from "./pace";

/** What exploring does to a skill roll. Each cause has its label at `LAMPBEARER.Modifier.<cause>`. */
export interface SkillEffects {
  /** In pips. */
  modifiers: Modifier[];
  /** Settles the roll without a die. */
  verdict: { cause: string; outcome: "always" | "never" } | null;
}

export interface Explorer {
  who: Circumstances;
  /** Null for anyone outside the party. */
  going: Going | null;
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

export function isScout(who: Circumstances): boolean {
  return who.sight === "dimTrained" && who.status === "dim";
}

function eightLevelStealth(level: Level): SkillEffects {
  if (!isAtLeast(level, "gloom")) return settled("utterDark", "always");
  if (level === "gloom") return pips("gloomCover", 2);
  if (level === "dim") return pips("dimCover", 1);
  return isAtLeast(level, "bright") ? settled("glare", "never") : NO_EFFECTS;
}

export function skillEffects(skill: Skill, explorer: Explorer, options: Options): SkillEffects {
  const { who, going, sharpHearing, scouting } = explorer;
  const blindGoing = movesBlind(who) ? going : null;
  if (skill === "listen" && sharpHearing && who.exposure === "dark") return pips("sharpHearing", 1);
  if (skill === "climb" && options.harsh && blindGoing?.cliff) return pips("cliff", -1);
  if (skill !== "stealth") return NO_EFFECTS;
  if (blindGoing && isHasty(blindGoing.pace)) return settled("haste", "never");
  if (options.eightLevelStealth) return eightLevelStealth(who.level);
  return scouting ? pips("scout", 1) : NO_EFFECTS;
}
