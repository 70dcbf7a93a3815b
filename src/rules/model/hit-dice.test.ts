import { expect, test } from "vitest";
import { readHitDice, standsForHitDice } from "./hit-dice";

test.each([
  [18, "4", true],
  [12, "3", true],
  [4, "9", true],
  [20, "4", false],
  [30, "1", false],
])("%i hit points stand for %s hit dice: %s", (points, dice, stands) => {
  expect(standsForHitDice(points, readHitDice(dice)!)).toBe(stands);
});
