import { isDefeated } from "../../data/conditions";
import { delveState, timeInDarkOf } from "../../data/delve";
import { isCreature } from "../../data/kinds";
import { feetApart, isHidden, sideOf } from "../../documents/tokens";
import { worldTime } from "../../host/clock";
import { options } from "../../host/options";
import { SKILLS } from "../../rules/creature";
import { hasSharpHearing } from "../../rules/delve/dark";
import { isScout, NO_EFFECTS, SCOUT_LEAD, skillEffects, type SkillEffects } from "../../rules/delve/skills";
import { creatureInLight } from "../../scene/circumstances";
import { tokenLightOf } from "../../scene/light";
import type { LightSource } from "../../scene/token-light";

function lampsReaching(token: TokenDocument.Implementation): LightSource[] {
  const sources = tokenLightOf(token).reachedBy.map(({ source }) => source);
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
  if (feetApart(companion, scout) < SCOUT_LEAD) return true;
  return lampsReaching(companion).some(({ id, token, outerRadius }) =>
    who.status === "illuminated"
      ? token && feetApart(token, scout) < outerRadius + SCOUT_LEAD
      : lampsReaching(scout).some((lamp) => lamp.id === id),
  );
}

function isAheadOfSide(scout: TokenDocument.Implementation): boolean {
  return !scout.parent?.tokens.some(
    (each) => each !== scout && sideOf(each) === sideOf(scout) && !isHidden(each) && givesAway(each, scout),
  );
}

/** What scouting, haste, a cliff, long darkness and eight-level stealth do to a skill. A player's own skills get nothing. */
export function skillEffectsOf(token: TokenDocument.Implementation | null, name: string): SkillEffects {
  const skill = SKILLS.find((each) => each === name);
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
