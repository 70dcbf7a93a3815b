import { onCombatEvent } from "../../combat/events";
import { onActingGMArrived } from "../../host/acting-gm";
import type { Plan } from "../../host/plan/plan";
import { planAsActingGM } from "../../host/plan/runner";
import { worldTime } from "../../host/time";
import { everyActor } from "../../host/world";
import { deleteItem } from "../../inventory/stacks";
import { conditionsOf } from "../../model/conditions";
import { isCreature, itemsOfType, type LampItem } from "../../model/document-types";
import { hasExpired, type ExpiryCheck } from "../../rules/rolls/expiry";
import { dropLampsOfNewlyFallen } from "./defeat";
import { burningOilExpiry } from "./flags";
import { applySearing, searByClock, searedTokens } from "./glare";
import { endExpiredConditions, hasExpiredConditions, timedConditionsOf } from "./timed-conditions";

function expiryCheckAt(time: number): ExpiryCheck {
  return { time, combats: game.combats.contents.flatMap(({ id }) => id ?? []) };
}

function expiredBurningOil(actor: Actor.Implementation, now: ExpiryCheck): LampItem[] {
  if (actor.type !== "floor") return [];
  return itemsOfType(actor, "lamp").filter((lamp) => {
    const goesOut = burningOilExpiry(lamp);
    return goesOut !== undefined && hasExpired(goesOut, now);
  });
}

/** Ends the burning, dazzling and burning oil whose time has come, on every scene. */
async function endExpiredEffects(plan: Plan, now: ExpiryCheck): Promise<void> {
  for (const actor of everyActor()) {
    if (isCreature(actor) && hasExpiredConditions(actor, now)) await endExpiredConditions(plan, actor, now);
    for (const oil of expiredBurningOil(actor, now))
      if (actor.token && !plan.deletes(actor.token)) deleteItem(plan, oil);
  }
}

/** The harm that comes due by the time that a plan leaves the clock at. */
export async function applyHarmByClock(plan: Plan): Promise<void> {
  await searByClock(plan);
  const now = expiryCheckAt(plan.time);
  // Exploration turns outlast whatever was waiting for the rounds of a combat that is still open.
  await endExpiredEffects(plan, plan.time > worldTime() ? { ...now, combats: [] } : now);
  await dropLampsOfNewlyFallen(plan);
}

function afterRound(combat: Combat.Implementation, round: number): Required<ExpiryCheck> {
  return { ...expiryCheckAt(worldTime()), ended: { fight: combat.id ?? "", round } };
}

async function applyRoundEndEffects(plan: Plan, combat: Combat.Implementation, round: number): Promise<void> {
  const now = afterRound(combat, round);
  const tokens = new Map(combat.combatants.contents.map(({ actor, token }) => [actor, token]));
  for (const [actor, token] of tokens) {
    if (token) await applySearing(plan, token, 1);
    if (!isCreature(actor) || !conditionsOf(actor).includes("burning")) continue;
    // Someone set burning from the token HUD burns once, now.
    const isTimed = timedConditionsOf(plan, actor).some(({ condition }) => condition === "burning");
    if (!isTimed)
      await endExpiredConditions(plan, actor, now, [
        { condition: "burning", due: { fight: combat.id ?? "", round } },
      ]);
  }
  await endExpiredEffects(plan, now);
}

function applyCombatEndEffects(plan: Plan, combat: Combat.Implementation): Promise<void> {
  // The minutes that round a combat up are not spent standing in the glare.
  for (const token of searedTokens()) plan.update(token, { flags: { lampbearer: { searedAt: plan.time } } });
  const now = expiryCheckAt(plan.time);
  return endExpiredEffects(plan, { ...now, combats: now.combats.filter((id) => id !== combat.id) });
}

export function watchExpiry(): void {
  const catchUp = (): void => void planAsActingGM(applyHarmByClock);
  Hooks.on("updateWorldTime", catchUp);
  onActingGMArrived(catchUp);
  onCombatEvent("roundEnd", applyRoundEndEffects);
  onCombatEvent("roundReentered", (plan, combat, round) =>
    endExpiredEffects(plan, afterRound(combat, round - 1)),
  );
  onCombatEvent("end", applyCombatEndEffects);
}
