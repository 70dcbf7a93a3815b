import { describe, expect, test } from "vitest";
import { FLASK_SECONDS } from "../lamps/fuel";
import { HOUR, TURN } from "../units";
import { fuelAfterDie, pipsIn } from "./exploration-die";
import { isTurnCount, secondsToUndo, turnsForCombat } from "./turns";

describe("turns", () => {
  test("a count is a whole number from 1 to 1,000", () => {
    expect([1, 1000, 0, -1, 1001, 1.5, NaN, Infinity, "2", null].filter(isTurnCount)).toEqual([1, 1000]);
  });

  test.each([
    [0, 1],
    [180, 1],
    [600, 1],
    [601, 2],
  ])("a fight of %i s takes %i turns", (seconds, turns) => {
    expect(turnsForCombat(seconds)).toBe(turns);
  });

  test.each([
    ["untouched", 1200, 600],
    ["moved on since", 9000, 600],
    ["turned half way back", 900, 300],
    ["turned back past the turn", 0, 0],
  ])("Undo with the clock %s", (_name, now, seconds) => {
    expect(secondsToUndo({ from: 600, to: 1200 }, now)).toBe(seconds);
  });
});

describe("fuel by the die", () => {
  test.each([
    ["lanterns", "lantern", FLASK_SECONDS, FLASK_SECONDS / 2],
    ["lanterns", "lantern", HOUR, 0],
    ["lanterns", "spell", HOUR, 0],
    ["lanterns", "torch", HOUR, HOUR],
    ["torches", "torch", HOUR, 0],
    ["torches", "candle", HOUR, 0],
    ["torches", "lantern", HOUR, HOUR],
    ["torches", "fire", HOUR, HOUR],
    ["torches", "torch", Infinity, Infinity],
    ["encounter", "torch", HOUR, HOUR],
  ] as const)("%s leaves a %s that had %d s with %d s", (effect, kind, seconds, left) => {
    expect(fuelAfterDie(effect, { kind, seconds, litAt: 0 }, TURN)).toBe(left);
  });

  test("a lamp is safe on its first turn", () => {
    expect(fuelAfterDie("torches", { kind: "torch", seconds: HOUR, litAt: TURN }, TURN)).toBe(HOUR);
  });

  test("a flask is two pips, and any remnant is one", () => {
    expect([FLASK_SECONDS, 1, 0].map(pipsIn)).toEqual([2, 1, 0]);
  });
});
