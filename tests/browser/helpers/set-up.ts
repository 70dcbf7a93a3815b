/** What tests of any feature put on the table. */
import type { Seat } from "../harness";

/** For seats that never look at the map, and load faster without it. */
export const NO_CANVAS = { canvas: false };

export const stack = (from: string, quantity: number) => ({ from, system: { quantity } });

export const burning = (from: string, system = {}) => ({
  from,
  system: { quantity: 1, lit: true, carried: "held", ...system },
});

export const setOptions = (gm: Seat, options: object) =>
  gm.run((chosen) => game.settings.set("lampbearer", "options", chosen), options);

export const clockOf = (seat: Seat) => seat.run(() => game.time.worldTime);
export const moveClock = (gm: Seat, seconds: number) => gm.run((by) => game.time.advance(by), seconds);
