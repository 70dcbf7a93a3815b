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

/** Seconds before a round begins. `lengths` is by round, and a round with none is as long as the one before. */
export function secondsBeforeRound(
  round: number,
  lengths: readonly (readonly [round: number, seconds: number])[],
  first: number,
): number {
  let [total, from, length] = [0, 1, first];
  for (const [next, seconds] of lengths.filter(([each]) => each >= 1 && each < round)) {
    total += (next - from) * length;
    [from, length] = [next, seconds];
  }
  return total + (round - from) * length;
}

/**
 * How much of what a combat owes was put on the clock by steps made with no GM, given how far the clock has `moved`.
 * They fall short if a calendar module took their time out, and a doubled click or a newcomer puts them off by less
 * than a round. Any other reading means that something else moved the clock too, and they are taken as paid.
 */
export function secondsCarried(owed: number, moved: number, roundSeconds: number): number {
  const fellShort = moved >= Math.min(0, owed) && moved <= Math.max(0, owed);
  return fellShort || Math.abs(moved - owed) < roundSeconds ? moved : owed;
}

export interface ClockStep {
  /** Seconds that the combat has moved on by; negative if it has been stepped back. */
  owed: number;
  /** How many of them are on the clock already. */
  carried: number;
  now: number;
  /** The world time at the combat's last step. */
  time: number;
  /** The same for each combat that overlaps it. */
  others: readonly number[];
}

/** Where a step leaves a combat's own time, and the world's. One that trails an overlapping combat catches up for free. */
export function stepClock({ owed, carried, now, time, others }: ClockStep): {
  time: number;
  worldTime: number;
} {
  const isTrailing = now > time && now - time <= TURN && others.includes(now);
  const next = (isTrailing ? time : now - carried) + owed;
  // Stepping back takes no time away from another combat.
  const floor = owed > 0 ? [now] : others.filter((other) => other <= now);
  return { time: next, worldTime: Math.max(next, ...floor) };
}
