import { expect, test } from "vitest";
import { abilityModifier, flipArmorClass, sideOfDisposition } from "./creature";

test.each([
  [-3, [3]],
  [-2, [4, 5]],
  [-1, [6, 7, 8]],
  [0, [9, 10, 11, 12]],
  [1, [13, 14, 15]],
  [2, [16, 17]],
  [3, [18]],
])("a modifier of %i comes from the scores %j", (modifier, scores) => {
  expect(scores.map(abilityModifier)).toEqual(scores.map(() => modifier));
});

test.each([
  [17, 2],
  [10, 9],
  [21, -2],
])("ascending AC %i is descending %i", (ascending, descending) => {
  expect([flipArmorClass(ascending), flipArmorClass(descending)]).toEqual([descending, ascending]);
});

test("a secret token is hostile", () => {
  expect([1, 0, -1, -2].map(sideOfDisposition)).toEqual(["friendly", "neutral", "hostile", "hostile"]);
});
