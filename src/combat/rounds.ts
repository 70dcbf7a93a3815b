/** How the acting GM's tab follows a combat: its steps, those who join and leave, and its end. */
import * as v from "valibot";
import { asActingGM } from "../host/acting-gm";
import { withCombatLock } from "../host/locks";
import type { Plan } from "../host/plan/plan";
import { requireGM } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import type { RoundProgress } from "../rules/combat/clock";
import { turnOrder } from "../rules/combat/reorder";
import { handClockTo, overlapping, syncClock } from "./clock";
import { emitCombatEvent } from "./events";
import { isUnopened, storedRoundOrder } from "./flags";
import { currentRoundOrder } from "./groups";
import { openRound, planFor, skipSurpriseRound } from "./open-round";
import { advanceCombatTo, storeRoundOrder, type CombatPosition } from "./turns";

/** What was so just before someone joined or left. */
export interface CombatantsChange {
  round: number;
  spent: RoundProgress;
  /** It was the turn of someone who has left. */
  vacated: boolean;
}

function storeCombatants(plan: Plan, combat: Combat.Implementation, change?: CombatantsChange): void {
  if (combat.round < 1) return;
  const order = currentRoundOrder(combat);
  const isAsStored =
    turnOrder(order.groups).join() === turnOrder(storedRoundOrder(combat)?.groups ?? []).join();
  if (change?.round === combat.round)
    storeRoundOrder(plan, combat, combat.round, { ...order, spent: change.spent });
  else if (!isAsStored) storeRoundOrder(plan, combat, combat.round, order);
}

const followed = new WeakSet<Combat.Implementation>();

/** Brings the stored order and the clock up to where the combat is. Safe to call at any time, on any client. */
export function syncCombat(combat: Combat.Implementation, cause: "turn" | "round" | "arrival"): void {
  const sync = async (): Promise<void> => {
    // A step that is made while the GM loads is heard before their arrival is.
    const afterAbsence = cause === "arrival" || !followed.has(combat);
    followed.add(combat);
    await syncClock(combat, afterAbsence);
    if (isUnopened(combat)) await openRound(combat, afterAbsence);
    else {
      await planFor(combat, (plan) => storeCombatants(plan, combat));
      if (cause !== "turn" && combat.round > 1)
        await planFor(combat, (plan) => emitCombatEvent("roundReentered", plan, combat, combat.round));
    }
    await planFor(combat, (plan) => skipSurpriseRound(plan, combat));
  };
  void asActingGM(() => withCombatLock(sync));
}

/** A step that arrives after its round has ended would land on that turn of another round. */
export function takeBackLateStep(combat: Combat.Implementation, before: CombatPosition): void {
  const { round, turn } = combat;
  if (round === before.round && turn === before.turn) return;
  const takeBack = (plan: Plan): unknown =>
    combat.round === round &&
    combat.turn === turn &&
    plan.update(combat, { ...before }, { options: { direction: 0 } });
  void asActingGM(() => withCombatLock(() => planFor(combat, takeBack)));
}

export function onCombatantsChanged(combat: Combat.Implementation, change: CombatantsChange): void {
  const { round, spent, vacated } = change;
  const follow = (plan: Plan): void => {
    storeCombatants(plan, combat, change);
    if (!vacated || combat.turns.length === 0 || combat._source.round !== round) return;
    // The turn passes to the next in line. When there is none, the round is over.
    advanceCombatTo(
      plan,
      combat,
      spent.turn < combat.turns.length ? { round, turn: spent.turn } : { round: round + 1, turn: 0 },
    );
  };
  void asActingGM(() => withCombatLock(() => planFor(combat, follow)));
}

/** Deletes a combat together with all that follows from its end. */
export const requestCombatEnd = defineGMRequest(
  "endCombat",
  v.object({ id: v.string() }),
  async (plan, { id }) => {
    requireGM(plan.user);
    const combat = game.combats.get(id);
    if (!combat) return;
    const [heir] = overlapping(combat);
    if (heir) handClockTo(plan, heir, combat);
    else await emitCombatEvent("beforeEnd", plan, combat, combat.round);
    await emitCombatEvent("end", plan, combat, combat.round);
    plan.add({ kind: "delete", uuid: combat.uuid, options: { lampbearerEnded: true } });
  },
);
