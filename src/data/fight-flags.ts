import type { Side } from "../rules/creature";
import type { RoundProgress } from "../rules/initiative/clock";
import type { Initiative } from "../rules/initiative/contest";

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
