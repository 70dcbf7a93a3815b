import * as v from "valibot";
import { overlappingCombatSeconds } from "../combat/clock";
import { withDelveLock } from "../host/locks";
import { refuse, requireGM } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { worldTime } from "../host/time";
import { fromWorldUuid } from "../host/world";
import { setCondition } from "../model/conditions";
import { isCreature } from "../model/document-types";
import { delveState, NEW_DELVE, updateDelveState } from "../party/delve-state";
import { isTurnCount, MAX_TURNS_AT_ONCE, secondsToUndo, turnsForCombat } from "../rules/delve/turns";
import { TURN } from "../rules/units";
import { restorePips } from "./fuel-by-die";
import { passTurns } from "./pass-turns";

// A GM's second tab hands these to the first, so that there is one roll and one summary.
const requestTurns = defineGMRequest("advanceTurns", v.custom<number>(isTurnCount), (turns, sender) => {
  requireGM(sender);
  return withDelveLock(() => passTurns(turns, turns * TURN));
});

const requestUndo = defineGMRequest("undoTurn", v.null(), (_nothing, sender) => {
  requireGM(sender);
  return withDelveLock(takeBackTurn);
});

const requestNewDelve = defineGMRequest("newDelve", v.null(), (_nothing, sender) => {
  requireGM(sender);
  return withDelveLock(() => updateDelveState(NEW_DELVE));
});

async function takeBackTurn(): Promise<void> {
  const { turns, history } = delveState();
  const last = history.at(-1);
  if (!last) refuse("LAMPBEARER.Delve.Refusal.nothingToUndo");
  // Forgotten first: an undo that is cut short must not turn the clock back twice.
  await updateDelveState({ ...last.before, turns: turns - last.turns, history: history.slice(0, -1) });
  const seconds = secondsToUndo(last, worldTime());
  if (seconds > 0) await game.time.advance(-seconds);
  await restorePips(last.fuel);
  for (const { actor: uuid, condition } of last.conditions) {
    const actor = fromWorldUuid(uuid);
    if (isCreature(actor)) await setCondition(actor, condition, false);
  }
  // Its notices go with it, so that the turn can give them again.
  await game.messages.get(last.summary ?? "")?.delete();
}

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

/** Rounds a combat up to whole turns. While another combat goes on the clock is its, and its end does the rounding. */
export async function roundUpCombat(combat: Combat.Implementation): Promise<void> {
  if (game.combats.some((other) => other !== combat && other.started)) return;
  const seconds = Math.min(overlappingCombatSeconds(combat), MAX_TURNS_AT_ONCE * TURN);
  const turns = turnsForCombat(seconds);
  await withDelveLock(() => passTurns(turns, turns * TURN - seconds));
}
