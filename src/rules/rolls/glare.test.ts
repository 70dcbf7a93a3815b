import { expect, test } from "vitest";
import { standing } from "../light/fixtures";
import { canBeDazzled, isArmored, searingOver } from "./glare";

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

test.each([
  { rounds: 0, before: 2, hp: 30, dice: 0, searedRounds: 2 },
  { rounds: 1, before: 0, hp: 30, dice: 1, searedRounds: 1 },
  { rounds: 1, before: 4, hp: 30, dice: 5, searedRounds: 5 },
  { rounds: 3, before: 0, hp: 30, dice: 6, searedRounds: 3 },
  { rounds: 2, before: 1, hp: 30, dice: 5, searedRounds: 3 },
  { rounds: 10, before: 0, hp: 6, dice: 6, searedRounds: 3 },
  { rounds: 1e9, before: 0, hp: 7, dice: 10, searedRounds: 4 },
  { rounds: 5, before: 0, hp: 0, dice: 0, searedRounds: 0 },
])(
  "$rounds rounds of searing after $before, at $hp hp, are $dice dice",
  ({ rounds, before, hp, ...expected }) => {
    expect(searingOver(rounds, before, hp)).toEqual(expected);
  },
);
