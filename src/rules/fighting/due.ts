/** When something ends: with a round of the fight in which it began or, outside any fight, by the clock. */
export type Due = { fight: string; round: number } | { fight: null; time: number };

export interface Moment {
  time: number;
  /** The fights that are still going. */
  fights: readonly string[];
  /** The round that has just ended, if one has. */
  ended?: { fight: string; round: number } | undefined;
}

/** The round under way counts as the first. */
export function dueAfter(
  rounds: number,
  fight: { id: string; round: number } | null,
  clock: { time: number; roundSeconds: number },
): Due {
  if (fight) return { fight: fight.id, round: fight.round + rounds - 1 };
  return { fight: null, time: clock.time + rounds * clock.roundSeconds };
}

export function isDue(due: Due, { time, fights, ended }: Moment): boolean {
  if (due.fight === null) return time >= due.time;
  return !fights.includes(due.fight) || (ended?.fight === due.fight && ended.round >= due.round);
}
