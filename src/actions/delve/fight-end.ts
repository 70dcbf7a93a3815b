import { overlappingCombatSeconds } from "../../documents/fight/state";
import { MAX_TURNS_AT_ONCE, turnsForCombat } from "../../rules/delve/turns";
import { TURN } from "../../rules/time";
import { passTurns } from "./pass-turns";
import { withDelveLock } from "./queue";

/** Rounds a combat up to whole turns. While another combat goes on the clock is its, and its end does the rounding. */
export async function roundUpCombat(combat: Combat.Implementation): Promise<void> {
  if (game.combats.some((other) => other !== combat && other.started)) return;
  const seconds = Math.min(overlappingCombatSeconds(combat), MAX_TURNS_AT_ONCE * TURN);
  const turns = turnsForCombat(seconds);
  await withDelveLock(() => passTurns(turns, turns * TURN - seconds));
}
