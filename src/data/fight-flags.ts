import type { Side } from "../rules/creature";
import type { Spent } from "../rules/initiative/clock";
import type { Contest } from "../rules/initiative/contest";

/** One round as it is stored. Its groups are in the order in which they act. */
export interface Round extends Contest {
  spent: Spent;
}

export type CombatFlags = {
  /** By round number. Round 0 holds only dice thrown before the fight began. */
  rounds?: Record<string, Round>;
  /** The latest round that has been opened. Entering it again, or an earlier one, rolls and announces nothing. */
  reached?: number;
  /** Real time, to tell which of two fights is the older. */
  begunAt?: number;
  /** How many seconds in this fight was when it took the clock over from an older one. */
  clockFrom?: number;
  /** How far those older fights had moved the clock by then. */
  inherited?: number;
  surprisedSides?: Side[];
  /** The combatants who were on those sides when the fight began. */
  surprised?: string[];
};
