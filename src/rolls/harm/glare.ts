import { onActingGMArrived } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import type { Plan } from "../../host/plan/plan";
import { planAsActingGM } from "../../host/plan/runner";
import { worldTime } from "../../host/time";
import { everyToken } from "../../host/world";
import { creatureInLight } from "../../light/creature-light";
import { illuminationOf } from "../../light/illumination";
import { armorClassLines } from "../../model/armor-class";
import { isDefeated } from "../../model/conditions";
import { isCreature } from "../../model/document-types";
import { combatantsInStartedCombats } from "../../model/tokens";
import { isInPlay, scenesInPlay } from "../../party/location";
import { isAtLeast } from "../../rules/light/levels";
import { canBeDazzled, DAZZLE, isArmored, searingDice, searingOver } from "../../rules/rolls/glare";
import { postTokenCard, sumSection } from "../card";
import { rollWithModifiers } from "../roll-result";
import { tokenHarmFlags } from "./flags";
import { changeHp } from "./hit-points";
import { addTimedCondition, expiryInRounds, timedConditionsOf } from "./timed-conditions";

function glareOn(token: TokenDocument.Implementation): { inGlare: boolean; isSearing: boolean } {
  const { level } = illuminationOf(token);
  return { inGlare: isAtLeast(level, "brilliant"), isSearing: level === "searing" };
}

/** Whether it has entered or left brilliant or searing light since that was last noted. */
function hasCrossedGlare(token: TokenDocument.Implementation): boolean {
  if (!isCreature(token.actor) || !token.parent?.tokens.has(token.id ?? "")) return false;
  const [noted, now] = [tokenHarmFlags(token), glareOn(token)];
  return noted.inGlare !== now.inGlare || (noted.searedAt !== null) !== now.isSearing;
}

/** Entering brilliant light with unshaded eyes blinds and dazes. */
async function applyGlare(plan: Plan, token: TokenDocument.Implementation): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || !hasCrossedGlare(token)) return;
  const [noted, { inGlare, isSearing }] = [tokenHarmFlags(token), glareOn(token)];
  const searing = isSearing ? { searedAt: worldTime() } : { searedAt: null, searedRounds: 0 };
  plan.update(token, { flags: { lampbearer: { inGlare, ...searing } } });
  const who = creatureInLight(actor, token);
  if (!inGlare || noted.inGlare || !canBeDazzled(who) || isDefeated(actor)) return;
  for (const { condition, rounds } of DAZZLE) {
    // A condition that the GM gave must outlast this.
    const isTimed = timedConditionsOf(plan, actor).some((each) => each.condition === condition);
    if (!who.conditions.includes(condition) || isTimed)
      addTimedCondition(plan, actor, { condition, due: expiryInRounds(rounds, token) });
  }
  const story = [t("LAMPBEARER.Rolls.Glare.dazzled", { name: token.name })];
  await postTokenCard(plan, token, actor, { title: t("LAMPBEARER.Rolls.Glare.dazzledTitle"), story });
}

/** Searing light burns the unarmoured for some rounds, each by one die more than the round before. */
export async function applySearing(
  plan: Plan,
  token: TokenDocument.Implementation,
  rounds: number,
  until = plan.time,
): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || isDefeated(actor) || !glareOn(token).isSearing) return;
  const before = tokenHarmFlags(token).searedRounds;
  const isSpared = isArmored(armorClassLines(actor));
  const { dice, searedRounds } = isSpared
    ? { dice: 0, searedRounds: before }
    : searingOver(rounds, before, actor.system.hp.value);
  plan.update(token, { flags: { lampbearer: { searedRounds, searedAt: until } } });
  if (dice === 0) return;
  const damage = await rollWithModifiers(searingDice(dice));
  changeHp(plan, actor, "damage", damage.total);
  await postTokenCard(plan, token, actor, {
    title: t("LAMPBEARER.Rolls.Glare.searedTitle"),
    sections: [{ ...sumSection(damage), heading: t("LAMPBEARER.Rolls.damage") }],
    rolls: [damage.roll],
  });
}

export function searedTokens(): TokenDocument.Implementation[] {
  return everyToken().filter(({ flags }) => typeof flags.lampbearer?.searedAt === "number");
}

/** The rounds are those that pass on the clock. A combat sears by its own, so there only this plan's time counts. */
export async function searByClock(plan: Plan): Promise<void> {
  const { roundSeconds } = options();
  for (const token of searedTokens()) {
    const isFighting = combatantsInStartedCombats().some((each) => each.token === token);
    const since = isFighting ? worldTime() : (tokenHarmFlags(token).searedAt ?? plan.time);
    const rounds = Math.floor((plan.time - since) / roundSeconds);
    // Nothing happens to those on a scene that is not being played.
    if (since > plan.time || (rounds > 0 && !isInPlay(token)))
      plan.update(token, { flags: { lampbearer: { searedAt: plan.time } } });
    else if (rounds > 0) await applySearing(plan, token, rounds, since + rounds * roundSeconds);
  }
}

export function watchGlare(): void {
  const follow = (tokens: TokenDocument.Implementation[]): void => {
    if (!game.user.isActiveGM) return;
    for (const token of tokens.filter(hasCrossedGlare))
      void planAsActingGM((plan) => applyGlare(plan, token));
  };
  Hooks.on("lampbearer.lightChanged", follow);
  onActingGMArrived(() => follow(scenesInPlay().flatMap(({ tokens }) => tokens.contents)));
}
