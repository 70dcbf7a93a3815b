import type { Seat } from "../harness";

export const stack = (from: string, quantity: number) => ({ from, system: { quantity } });

export const burning = (from: string, system = {}) => ({
  from,
  system: { quantity: 1, lit: true, carried: "held", ...system },
});

export const setOptions = (gm: Seat, options: object) =>
  gm.run((chosen) => game.settings.set("lampbearer", "options", chosen), options);

export const clockOf = (seat: Seat) => seat.run(() => game.time.worldTime);
export const moveClock = (gm: Seat, seconds: number) => gm.run((by) => game.time.advance(by), seconds);

export const hp = (value: number) => ({ hp: { value, max: value } });

/** A hostile monster with 20 hit points, and no hit dice to roll when it is placed. */
export const foe = (name: string, at: [number, number], { system = {}, token = {}, ...more } = {}) => ({
  name,
  at,
  type: "monster",
  system: { ...hp(20), hitDice: "", ...system },
  token: { disposition: -1, ...token },
  ...more,
});

export const DUNGEON = "The Wickwardens' Undercroft";

export const wornLantern = (system = {}) => burning("Lantern", { carried: "worn", ...system });

export const TURN = 600;
