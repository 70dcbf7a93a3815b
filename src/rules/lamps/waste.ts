import { TURN } from "../units";

/** Whether waiting would save more than a turn of fuel. A lamp that is running low cannot wait. */
export function isWastefulRefill(seconds: { left: number; room: number; poured: number }): boolean {
  return Math.min(seconds.left, seconds.poured - seconds.room) > TURN;
}
