import { ROUND_START, type RoundProgress } from "../rules/combat/clock";
import type { Initiative } from "../rules/combat/initiative";
import type { Side } from "../rules/model/creature";

/** One round as it is stored. Its groups are in the order in which they act. */
export interface RoundOrder extends Initiative {
  spent: RoundProgress;
}

export type CombatFlags = {
  /** By round number. Round 0 holds only dice thrown before the combat began. */
  rounds?: Record<string, RoundOrder>;
  /** The latest round that has been opened. Entering it again, or an earlier one, rolls and announces nothing. */
  reached?: number;
  /** Real time, to tell which of two combats is the older. */
  begunAt?: number;
  /** How many seconds in this combat was when it took the clock over from an older one. */
  clockFrom?: number;
  /** How far those older combats had moved the clock by then. */
  inherited?: number;
  surprisedSides?: Side[];
  /** The combatants who were on those sides when the combat began. */
  surprised?: string[];
};

export function combatFlags(combat: Combat.Implementation): CombatFlags {
  return combat.flags.lampbearer ?? {};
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
    .filter((each) => each > 0 && each < round);
  const last = rounds[Math.max(...earlier)];
  return last && { ...last, throws: [], spent: ROUND_START };
}
