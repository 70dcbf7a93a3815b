import { TURN } from "../units";

export const MAX_TURNS_AT_ONCE = 1000;

export function isTurnCount(count: unknown): count is number {
  return Number.isInteger(count) && Number(count) >= 1 && Number(count) <= MAX_TURNS_AT_ONCE;
}

/** A combat takes whole turns, and one at least. */
export function turnsForCombat(seconds: number): number {
  return Math.max(1, Math.ceil(seconds / TURN));
}

/** How far Undo turns the clock back: what the turns added, less whatever has been turned back since. */
export function secondsToUndo({ from, to }: { from: number; to: number }, now: number): number {
  return Math.max(0, Math.min(to, now) - from);
}
