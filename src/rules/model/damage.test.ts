import { expect, test } from "vitest";
import { isExcessiveDamage, isSumWithoutDice, rangeAsDice } from "./damage";

test.each([
  ["1-8", "1d8"],
  ["1 – 6", "1d6"],
  ["2 to 12", "2d6"],
  ["2-7", "1d6+1"],
  ["0-3", "1d4-1"],
  ["1-8+1", "1d8+1"],
  ["2-12 - 1", "2d6-1"],
  ["8-1", "8-1"],
  ["1d8-1", "1d8-1"],
  ["3", "3"],
  ["", ""],
])("the damage %j is %j", (typed, dice) => {
  expect(rangeAsDice(typed)).toBe(dice);
});

test.each([
  ["1d6+1", false],
  ["100d1000", false],
  ["round(1d6/2)", false],
  ["1d6[year 2000]", false],
  ["99999d99999", true],
  ["101d6", true],
  ["60d6 + 60D6", true],
  ["1d6+1001", true],
  ["(99*99)d6", true],
  ["1d(999*999)", true],
])("%s is excessive: %s", (damage, excessive) => {
  expect(isExcessiveDamage(damage)).toBe(excessive);
});

test.each([
  ["8-1", true],
  ["1-4/1-4", true],
  ["3", false],
  ["1d8-1", false],
  ["round(1d6/2)", false],
  ["", false],
])("%j is a sum without dice: %s", (damage, isSum) => {
  expect(isSumWithoutDice(damage)).toBe(isSum);
});
