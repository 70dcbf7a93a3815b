import { expect, test } from "vitest";
import { standing } from "../light/fixtures";
import { canBeDazzled, isArmored } from "./glare";

test.each([
  [{}, true],
  [{ sight: "darkSeeing" }, true],
  [{ sight: "eyeless" }, false],
  [{ shadedEyes: true }, false],
] as const)("%j can be dazzled: %s", (traits, expected) => {
  expect(canBeDazzled(standing("illuminated", traits))).toBe(expected);
});

test.each([
  [{ natural: 10, shield: 1, dexterity: 3 }, false],
  [{ natural: 10, armor: 2 }, true],
  [{ natural: 14 }, true],
  [{ typed: 10 }, false],
])("an AC of %j keeps off searing light: %s", (lines, expected) => {
  expect(isArmored(Object.entries(lines).map(([cause, value]) => ({ cause, value })))).toBe(expected);
});
