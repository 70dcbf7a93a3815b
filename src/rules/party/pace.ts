export const PACES = ["still", "safe", "full", "running", "guided"] as const;
export type Pace = (typeof PACES)[number];

/** How the party moves when it cannot see. All but the pace count only under harsh darkness. */
export interface Travel {
  pace: Pace;
  rough: boolean;
  /** Beside a drop, or on a cliff. */
  cliff: boolean;
  followsWall: boolean;
}

const ROUNDS_OF_MOVEMENT = 3;

export function isHasty(pace: Pace): boolean {
  return pace === "full" || pace === "running";
}

/** The safe pace is full speed divided by this. */
export function safeSpeedDivisor({ rough }: Pick<Travel, "rough">, harsh: boolean): 2 | 3 | 6 {
  if (!harsh) return 2;
  return rough ? 6 : 3;
}

/** The slowest pace that covers a distance in one turn, or in one round of a combat. Speed is feet a turn. */
export function paceNeeded(
  feet: number,
  speed: number,
  divisor: number,
  inCombat: boolean,
): "safe" | "full" | "running" {
  const full = inCombat ? speed / ROUNDS_OF_MOVEMENT : speed;
  // Measured paths carry rounding errors.
  const covered = feet - 0.1;
  if (covered <= full / divisor) return "safe";
  return covered <= full ? "full" : "running";
}

interface Obstacle {
  mishap: "stumbles" | "falls";
  hpLost: number;
}

/** What an obstacle asks of those who move blind; null when their pace spares them the check. */
export function obstacleFor({ pace, rough, cliff }: Travel, harsh: boolean): Obstacle | null {
  if (pace === "still" || pace === "guided") return null;
  if (!isHasty(pace) && !(harsh && (rough || cliff))) return null;
  return { mishap: harsh && cliff ? "falls" : "stumbles", hpLost: harsh && rough ? 1 : 0 };
}

export function mayDrift({ pace, followsWall }: Travel, harsh: boolean): boolean {
  return harsh && !followsWall && pace !== "still" && pace !== "guided";
}
