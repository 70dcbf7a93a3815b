import * as v from "valibot";
import { setCondition } from "../../data/conditions";
import { delveState, NEW_DELVE, updateDelveState } from "../../data/delve";
import { isCreature } from "../../data/kinds";
import { worldTime } from "../../host/clock";
import { refuse, requireGM } from "../../host/refusal";
import { defineGMRequest } from "../../host/relay";
import { fromWorldUuid } from "../../host/world";
import { isTurnCount, MAX_TURNS_AT_ONCE, secondsToUndo } from "../../rules/delve/turns";
import { TURN } from "../../rules/time";
import { passTurns } from "./pass-turns";
import { restorePips } from "./pips";
import { withDelveLock } from "./queue";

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
