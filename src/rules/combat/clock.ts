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
