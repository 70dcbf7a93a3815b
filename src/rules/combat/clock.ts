import { TURN } from "../units";

/** How much of a round had passed when someone last joined or left. Those still to act share the rest. */
export interface RoundProgress {
  turn: number;
  seconds: number;
}

export const ROUND_START: RoundProgress = { turn: 0, seconds: 0 };

/** Whole seconds from the start of a round to the start of one of its `count` turns. */
export function secondsIntoRound(turn: number, count: number, length: number, spent: RoundProgress): number {
  const seconds =
    turn < spent.turn
      ? (spent.seconds * turn) / spent.turn
      : spent.seconds + ((length - spent.seconds) * (turn - spent.turn)) / Math.max(1, count - spent.turn);
  return Math.min(length, Math.floor(seconds));
}

interface ClockStep {
  /** Seconds that the combat has moved on by; negative if it has been stepped back. */
  owed: number;
  now: number;
  /** The world time at the combat's last step. */
  time: number;
  /** The same for each combat that overlaps it. */
  others: readonly number[];
  /** Whether the steps may have moved the clock themselves. */
  afterAbsence: boolean;
}

/** Where a step leaves a combat's own time, and the world's. One that trails an overlapping combat catches up for free. */
export function stepClock({ owed, now, time, others, afterAbsence }: ClockStep): {
  time: number;
  worldTime: number;
} {
  const isTrailing = now > time && now - time <= TURN && others.includes(now);
  const paid = afterAbsence ? Math.max(Math.min(0, owed), Math.min(Math.max(0, owed), now - time)) : 0;
  const next = (isTrailing ? time : now - paid) + owed;
  const floor = owed > 0 ? [now] : others.filter((other) => other <= now);
  return { time: next, worldTime: Math.max(next, ...floor) };
}
