import { options } from "../host/options";
import { ROUND_START, secondsIntoRound } from "../rules/combat/clock";
import { combatFlags, storedRoundOrder } from "./flags";

/** Of the combats that are running, only the oldest moves the clock. */
export function movesClock(combat: Combat.Implementation): boolean {
  const begun = (combat: Combat.Implementation): number => combatFlags(combat).begunAt ?? Infinity;
  return !game.combats.some((other) => other.round > 0 && begun(other) < begun(combat));
}

export function secondsThisRound(combat: Combat.Implementation, round: number, turn: number | null): number {
  const spent = storedRoundOrder(combat, round)?.spent ?? ROUND_START;
  return secondsIntoRound(turn ?? 0, combat.turns.length, options().roundSeconds, spent);
}

/** How far this combat has moved the clock by the start of a turn, the present one unless another is given. */
export function combatSeconds(
  combat: Combat.Implementation,
  round = combat.round,
  turn = combat.turn,
): number {
  if (round < 1 || !movesClock(combat)) return 0;
  const elapsed = (round - 1) * options().roundSeconds + secondsThisRound(combat, round, turn);
  return Math.max(0, elapsed - (combatFlags(combat).clockFrom ?? 0));
}

/** The same with the combats that it took the clock over from: overlapping combats are rounded up as one. */
export function overlappingCombatSeconds(combat: Combat.Implementation): number {
  return combatSeconds(combat) + (combatFlags(combat).inherited ?? 0);
}
