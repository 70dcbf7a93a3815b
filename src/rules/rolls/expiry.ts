/** When something ends: with a round of the combat in which it began or, outside any combat, by the clock. The stored key `fight` is a Combat's id. */
export type Expiry = { fight: string; round: number } | { fight: null; time: number };

export interface ExpiryCheck {
  time: number;
  /** The combats that are still going. */
  combats: readonly string[];
  /** The round that has just ended, if one has. */
  ended?: { fight: string; round: number } | undefined;
}

/** The round under way counts as the first. */
export function expiryAfter(
  rounds: number,
  combat: { id: string; round: number } | null,
  clock: { time: number; roundSeconds: number },
): Expiry {
  if (combat) return { fight: combat.id, round: combat.round + rounds - 1 };
  return { fight: null, time: clock.time + rounds * clock.roundSeconds };
}

export function hasExpired(expiry: Expiry, { time, combats, ended }: ExpiryCheck): boolean {
  if (expiry.fight === null) return time >= expiry.time;
  return !combats.includes(expiry.fight) || (ended?.fight === expiry.fight && ended.round >= expiry.round);
}
