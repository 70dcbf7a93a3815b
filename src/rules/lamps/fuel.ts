import { HOUR, TURN } from "../units";

export const LUME_SECONDS = HOUR;
export const FLASK_SECONDS = 4 * HOUR;

/** What a lamp stores. What it has left follows from this and the clock. */
export interface Fuel {
  /** Seconds in each stage when full. Only fires have more than one; a light with no duration has `Infinity`. */
  stages: readonly number[];
  stage: number;
  /** Seconds left in that stage when it was lit or last touched. */
  had: number;
  /** The world time since which it has been burning; null while it uses no fuel. */
  burningSince: number | null;
}

interface FuelLeft {
  stage: number;
  /** Seconds left in that stage. */
  seconds: number;
}

export function fuelLeft(fuel: Fuel, now: number): FuelLeft {
  let stage = fuel.stage;
  let seconds = fuel.had - Math.max(0, now - (fuel.burningSince ?? now));
  // A fire carries spare time into its next stage.
  for (const next of fuel.stages.slice(stage + 1)) {
    if (seconds > 0) break;
    stage += 1;
    seconds += next;
  }
  return { stage, seconds: Math.max(0, seconds) };
}

/** Seconds until the last stage is spent. */
export function secondsUntilSpent(fuel: Fuel, now: number): number {
  const { stage, seconds } = fuelLeft(fuel, now);
  return fuel.stages.slice(stage + 1).reduce((sum, next) => sum + next, seconds);
}

export function isLow(seconds: number): boolean {
  return seconds > 0 && seconds <= TURN;
}

/** How many of the lumes at hand go into a lamp: as many as fit whole, and always one if it has room at all. */
export function lumesToFill(seconds: number, capacity: number, atHand: number): number {
  if (seconds >= capacity) return 0;
  return Math.min(atHand, Math.max(1, Math.floor((capacity - seconds) / LUME_SECONDS)));
}

interface Supplies {
  /** Lamps that are not burning, with the seconds left in each one of the stack. */
  spares: readonly { seconds: number; quantity: number }[];
  flasks: number;
  lumes: number;
  /** Oil and lumes are no light without a lamp to take them. */
  hasRefillableLamp: boolean;
}

/** Seconds of light if everything is burnt one after another. A light with no duration is not counted. */
export function reserveSeconds({ spares, flasks, lumes, hasRefillableLamp }: Supplies): number {
  const inLamps = spares
    .filter(({ seconds }) => Number.isFinite(seconds))
    .reduce((sum, { seconds, quantity }) => sum + seconds * quantity, 0);
  return inLamps + (hasRefillableLamp ? flasks * FLASK_SECONDS + lumes * LUME_SECONDS : 0);
}
