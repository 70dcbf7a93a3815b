import { expect, test } from "vitest";
import { standing } from "../light/fixtures";
import { lightModifiers, sumOf } from "../light/modifiers";
import { STANDARD_OPTIONS } from "../options";
import { abilityCheckModifiers, hirelingMoraleModifiers } from "./checks";
import { activeModifiers } from "./roll-modifiers";

test.each([
  ["illuminated", "ordinary", 0],
  ["dim", "ordinary", -2],
  ["dark", "ordinary", -2],
  ["dim", "dimTrained", 0],
  ["dark", "darkSeeing", 0],
] as const)("the nerve of a hireling who is %s, with %s sight, changes by %i", (status, sight, change) => {
  expect(sumOf(hirelingMoraleModifiers(standing(status, { sight }), STANDARD_OPTIONS))).toBe(change);
});

test("under harsh darkness a drop's penalty takes the place of the dark's, for Dexterity alone", () => {
  const [who, harsh] = [standing("dark"), { ...STANDARD_OPTIONS, harsh: true }];
  const available = [
    ...lightModifiers("check", who, harsh),
    ...abilityCheckModifiers("dexterity", who, harsh),
  ];
  expect(activeModifiers(available, {})).toEqual([{ cause: "dark", value: -4 }]);
  expect(activeModifiers(available, { cliff: true })).toEqual([{ cause: "cliff", value: -2 }]);
  expect(abilityCheckModifiers("wisdom", who, harsh)).toEqual([]);
  expect(abilityCheckModifiers("dexterity", who, STANDARD_OPTIONS)).toEqual([]);
});
