import { secondsOfFighting } from "../../documents/fight/state";
import { MOST_TURNS_AT_ONCE, turnsFought } from "../../rules/delve/turns";
import { TURN } from "../../rules/time";
import { passTurns } from "./pass-turns";
import { inOrder } from "./queue";

/** Rounds a fight up to whole turns. While another fight goes on the clock is its, and its end does the rounding. */
export async function roundUpFight(combat: Combat.Implementation): Promise<void> {
  if (game.combats.some((other) => other !== combat && other.started)) return;
  const seconds = Math.min(secondsOfFighting(combat), MOST_TURNS_AT_ONCE * TURN);
  const turns = turnsFought(seconds);
  await inOrder(() => passTurns(turns, turns * TURN - seconds));
}
