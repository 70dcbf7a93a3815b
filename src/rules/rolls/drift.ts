import type { RollDie } from "../dice";

/** Walking blind, the GM rolls for drift this often. */
export const DRIFT_TURNS = 3;

/** Degrees to the right for each result from 1 to 11. */
const VEERS = [0, 0, 0, 45, 45, -45, -45, 60, -60, 90, -90];
const WIDEST_VEER = 135;

interface Drift {
  /** The d12 with its modifier. */
  total: number;
  /** Positive to the right, negative to the left, 0 straight on. */
  degrees: number;
}

/** How far a blind walk or a blind spell veers. The modifier is 0 or less: turns short of three, or a sound to aim at. */
export async function rollDriftDie(rollDie: RollDie, modifier = 0): Promise<Drift> {
  const total = (await rollDie(12)) + modifier;
  const degrees = VEERS[Math.max(1, total) - 1] ?? ((await rollDie(2)) === 1 ? WIDEST_VEER : -WIDEST_VEER);
  return { total, degrees };
}
