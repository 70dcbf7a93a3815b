import * as v from "valibot";
import { secondsOwed, secondsToRoundUp } from "../combat/clock";
import type { Plan } from "../host/plan/plan";
import { refuse, requireGM } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { worldTime } from "../host/time";
import { fromWorldUuid } from "../host/world";
import { burnFrom, lampsAheadOf } from "../lamps/clock";
import { setCondition } from "../model/conditions";
import { isCreature } from "../model/document-types";
import { delveState, NEW_DELVE, planDelveState } from "../party/delve-state";
import { isTurnCount, MAX_TURNS_AT_ONCE, secondsToUndo, turnsForCombat } from "../rules/delve/turns";
import { TURN } from "../rules/units";
import { restorePips } from "./fuel-by-die";
import { planTurns } from "./plan-turns";

const requestTurns = defineGMRequest("advanceTurns", v.custom<number>(isTurnCount), (plan, turns) => {
  requireGM(plan.user);
  return planTurns(plan, turns);
});

const requestUndo = defineGMRequest("undoTurn", v.null(), (plan) => {
  requireGM(plan.user);
  const { turns, history } = delveState();
  const last = history.at(-1) ?? refuse("LAMPBEARER.Delve.Refusal.nothingToUndo");
  const time = worldTime() - secondsToUndo(last, worldTime());
  plan.setClock(time);
  burnFrom(plan, lampsAheadOf(time), time);
  restorePips(plan, last.fuel);
  for (const { actor: uuid, condition } of last.conditions) {
    const actor = fromWorldUuid(uuid);
    if (isCreature(actor)) setCondition(plan, actor, condition, false);
  }
  plan.steps.push(...(last.undo ?? []));
  // Its notices go with it, so that the turn can give them again.
  for (const card of [last.summary, last.whisper].flatMap((id) => game.messages.get(id ?? "") ?? []))
    plan.deleteCard(card);
  planDelveState(plan, { ...last.before, turns: turns - last.turns, history: history.slice(0, -1) });
});

const requestNewDelve = defineGMRequest("newDelve", v.null(), (plan) => {
  requireGM(plan.user);
  planDelveState(plan, NEW_DELVE);
});

/** Passes exploration turns: the clock, the die, the dark, and one summary for them all. */
export async function advanceTurns(turns: number = 1): Promise<void> {
  requireGM(game.user);
  if (!isTurnCount(turns)) {
    refuse("LAMPBEARER.Delve.Refusal.turnCount", { count: String(turns), most: MAX_TURNS_AT_ONCE });
  }
  await requestTurns(turns);
}

/** Takes back the last advance, however many turns it was. */
export async function undoTurn(): Promise<void> {
  requireGM(game.user);
  await requestUndo(null);
}

/** Sets the counters to nothing. The clock and the lamps stay as they are. */
export async function beginNewDelve(): Promise<void> {
  requireGM(game.user);
  await requestNewDelve(null);
}

/** Rounds the time that a combat took up to whole turns. */
export async function roundCombatUpToTurns(plan: Plan, combat: Combat.Implementation): Promise<void> {
  const seconds = Math.min(secondsToRoundUp(combat), MAX_TURNS_AT_ONCE * TURN);
  const turns = turnsForCombat(seconds);
  await planTurns(plan, turns, { seconds: turns * TURN - seconds + secondsOwed(combat), withHarm: false });
}
