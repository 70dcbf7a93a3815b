import { options } from "../host/options";
import { worldTime } from "../host/time";
import { creatureInLight } from "../light/creature-light";
import { illuminationOf } from "../light/illumination";
import type { LightSource } from "../light/illumination-types";
import { isHidden } from "../light/secrecy";
import { isDefeated } from "../model/conditions";
import { isCreature } from "../model/document-types";
import { feetBetweenTokens, sideOf } from "../model/tokens";
import { delveState, timeInDarkOf } from "../party/delve-state";
import type { Skill } from "../rules/model/creature";
import { hasSharpHearing } from "../rules/party/time-in-dark";
import {
  isScout,
  NO_EFFECTS,
  SCOUT_LEAD,
  skillEffects,
  type SkillEffects,
} from "../rules/rolls/skill-effects";

function lampsReaching(token: TokenDocument.Implementation): LightSource[] {
  const sources = illuminationOf(token).reachedBy.map(({ source }) => source);
  return sources.filter(
    ({ kind, side }) => (kind === "lamp" || kind === "handSet") && side === sideOf(token),
  );
}

/** A companion spoils it by keeping the scout's company, or by a lamp that shines too near. */
function givesAway(companion: TokenDocument.Implementation, scout: TokenDocument.Implementation): boolean {
  const { actor } = companion;
  if (!isCreature(actor) || isDefeated(actor)) return false;
  const who = creatureInLight(actor, companion);
  if (isScout(who)) return false;
  if (feetBetweenTokens(companion, scout) < SCOUT_LEAD) return true;
  return lampsReaching(companion).some(({ id, token, outerRadius }) =>
    who.status === "illuminated"
      ? token && feetBetweenTokens(token, scout) < outerRadius + SCOUT_LEAD
      : lampsReaching(scout).some((lamp) => lamp.id === id),
  );
}

function isAheadOfSide(scout: TokenDocument.Implementation): boolean {
  return !scout.parent?.tokens.some(
    (each) => each !== scout && sideOf(each) === sideOf(scout) && !isHidden(each) && givesAway(each, scout),
  );
}

/** What scouting, haste, a cliff, long darkness and eight-level stealth do to a skill. A player's own skills get nothing. */
export function skillEffectsOf(
  token: TokenDocument.Implementation | null,
  skill: Skill | null,
): SkillEffects {
  if (!skill || !token || !isCreature(token.actor)) return NO_EFFECTS;
  const who = creatureInLight(token.actor, token);
  const situation = {
    who,
    travel: sideOf(token) === "friendly" ? delveState().going : null,
    sharpHearing: hasSharpHearing(timeInDarkOf(token), worldTime()),
    scouting: isScout(who) && isAheadOfSide(token),
  };
  return skillEffects(skill, situation, options());
}
