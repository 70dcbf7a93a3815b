import { FLASK_SECONDS, LUME_SECONDS } from "./fuel";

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
