import { ROUND_START, type RoundProgress } from "../rules/combat/clock";
import type { Initiative } from "../rules/combat/initiative";
import type { Side } from "../rules/model/creature";

/** One round as it is stored. Its groups are in the order in which they act. */
export interface RoundOrder extends Initiative {
  spent: RoundProgress;
  /** Its length, so that changing the option leaves the past as it was. 0.1.0 stored none. */
  seconds?: number;
}

/** How far a combat has moved the clock. */
export interface CombatClock {
  /** Into the combat. */
  seconds: number;
  /** The length of the rounds that store none. */
  roundSeconds: number;
  /** The world time at that point of the combat. */
  time: number;
  /** The world time when a GM was last known to be there. Any change since is the work of steps made with none. */
  seen: number;
  /** Real time, to tell a combat that is being played from one left open. */
  steppedAt: number;
}

export type CombatFlags = {
  /** By round number. Round 0 holds only dice thrown before the combat began. */
  rounds?: Record<string, RoundOrder>;
  /** The latest round whose beginning other features have acted on. */
  announced?: number;
  /** The latest round that has its order. Entering it again, or an earlier one, rolls nothing. */
  reached?: number;
  /** Real time. */
  begunAt?: number;
  clock?: CombatClock;
  /** Seconds of overlapping combats that have ended, to be rounded up with this one's. */
  inherited?: number;
  /** From 0.1.0: how many of its own seconds `inherited` already counts. */
  clockFrom?: number;
  surprisedSides?: Side[];
  /** The combatants who were on those sides when the combat began. */
  surprised?: string[];
};

/** A plan that was taken back leaves null where there had been nothing. */
export function combatFlags(combat: Combat.Implementation): CombatFlags {
  return Object.fromEntries(
    Object.entries(combat.flags.lampbearer ?? {}).filter(([, value]) => value !== null),
  );
}

/** The combat is in a round that has no order of its own yet. */
export function isUnopened(combat: Combat.Implementation, round = combat.round): boolean {
  return round > (combatFlags(combat).reached ?? 0);
}

/** A round's own order or, if no GM was there to make one, the last before it. */
export function storedRoundOrder(
  combat: Combat.Implementation,
  round = combat.round,
): RoundOrder | undefined {
  const { rounds = {} } = combatFlags(combat);
  const own = rounds[round];
  if (own) return own;
  const earlier = Object.keys(rounds)
    .map(Number)
    .filter((each) => each > 0 && each < round && rounds[each]);
  const last = rounds[Math.max(...earlier)];
  return last && { ...last, throws: [], spent: ROUND_START };
}
