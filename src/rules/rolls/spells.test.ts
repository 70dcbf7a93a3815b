import { expect, test } from "vitest";
import { miscastChance } from "./spells";

test.each([
  [1, false, 2],
  [7, false, 14],
  [30, false, 20],
  [1, true, 50],
])("a deaf caster's spell of %i segments (holy word: %s) fails %i in 100", (segments, holyWord, percent) => {
  expect(miscastChance(segments, holyWord)).toBe(percent);
});
