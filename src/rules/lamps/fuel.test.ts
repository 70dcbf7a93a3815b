import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, TURN } from "../units";
import { fuelLeft, isLow, lumesToFill, secondsUntilSpent, type Fuel } from "./fuel";

const LIT_AT = 5000;
const torch: Fuel = { stages: [6 * TURN], stage: 0, had: 6 * TURN, burningSince: LIT_AT };
const hugeBonfire: Fuel = {
  stages: [3 * HOUR, 4 * HOUR, HOUR, 6 * HOUR],
  stage: 0,
  had: 3 * HOUR,
  burningSince: LIT_AT,
};
const everlasting: Fuel = { stages: [Infinity], stage: 0, had: Infinity, burningSince: LIT_AT };

test.each([
  ["a torch just lit", torch, 0, 0, 6 * TURN],
  ["a torch after a turn", torch, TURN, 0, 5 * TURN],
  ["a torch at its last second", torch, 6 * TURN, 0, 0],
  ["a torch a year on", torch, 8760 * HOUR, 0, 0],
  ["a tended torch", { ...torch, burningSince: null }, 100 * TURN, 0, 6 * TURN],
  ["a torch when the clock goes back an hour", torch, -HOUR, 0, 6 * TURN],
  ["a huge bonfire after 7½ hours", hugeBonfire, 7.5 * HOUR, 2, 30 * MINUTE],
  ["a huge bonfire as its first stage ends", hugeBonfire, 3 * HOUR, 1, 4 * HOUR],
  ["a huge bonfire burnt out", hugeBonfire, 14 * HOUR, 3, 0],
  ["a light with no duration", everlasting, 100 * TURN, 0, Infinity],
])("%s", (_name, fuel, elapsed, stage, seconds) => {
  expect(fuelLeft(fuel, LIT_AT + elapsed)).toEqual({ stage, seconds });
});

describe("any lamp", () => {
  const anyFuel = fc
    .array(fc.integer({ min: 1, max: 6 * HOUR }), { minLength: 1, maxLength: 4 })
    .map((stages): Fuel => ({ stages, stage: 0, had: stages[0]!, burningSince: 0 }));
  const anyTime = fc.integer({ min: 0, max: 30 * HOUR });

  test("loses a second a second, and never gains on what it had", () => {
    const property = fc.property(anyFuel, fc.integer({ min: -30 * HOUR, max: 30 * HOUR }), (fuel, now) => {
      const full = fuel.stages.reduce((sum, seconds) => sum + seconds);
      expect(secondsUntilSpent(fuel, now)).toBe(Math.min(full, Math.max(0, full - now)));
    });
    fc.assert(property, { seed: 1 });
  });

  test("burns the same whether or not it is stamped on the way", () => {
    const property = fc.property(anyFuel, anyTime, anyTime, (fuel, first, second) => {
      const { stage, seconds } = fuelLeft(fuel, first);
      const stamped = { ...fuel, stage, had: seconds, burningSince: first };
      expect(fuelLeft(stamped, first + second)).toEqual(fuelLeft(fuel, first + second));
    });
    fc.assert(property, { seed: 2 });
  });
});

test.each([
  [TURN + 1, false],
  [TURN, true],
  [1, true],
  [0, false],
])("%i seconds left is low: %s", (seconds, low) => {
  expect(isLow(seconds)).toBe(low);
});

test.each([
  ["an empty lantern", 0, 10, 4],
  ["an empty lantern and a thin purse", 0, 3, 3],
  ["a lantern with room for two and a half", 1.5 * HOUR, 10, 2],
  ["a lantern nearly full", 4 * HOUR - TURN, 10, 1],
  ["a full lantern", 4 * HOUR, 10, 0],
])("lumes for %s", (_name, seconds, atHand, used) => {
  expect(lumesToFill(seconds, 4 * HOUR, atHand)).toBe(used);
});
