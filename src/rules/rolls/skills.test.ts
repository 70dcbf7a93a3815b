import { expect, test } from "vitest";
import { standing } from "../light/fixtures";
import { sumOf } from "../light/modifiers";
import { STANDARD_OPTIONS } from "../options";
import { skillChanceOf, skillInLight } from "./skills";

test.each([
  ["search", standing("illuminated"), false, 0],
  ["search", standing("dim"), false, -2],
  [null, standing("dim"), false, -2],
  ["tinker", standing("dim", { sight: "dimTrained" }), false, 0],
  ["search", standing("dark"), false, "dark"],
  [null, standing("dark", { sight: "dimTrained" }), false, "dark"],
  ["search", standing("dark", { sight: "darkSeeing" }), false, 0],
  ["climb", standing("illuminated", { conditions: ["blinded"] }), false, "blinded"],
  ["listen", standing("dark"), false, 0],
  ["stealth", standing("dim"), false, 0],
  ["listen", standing("illuminated", { conditions: ["deaf"] }), false, "deaf"],
  ["stealth", standing("illuminated", { weakness: "lightShy" }), false, -2],
  ["search", standing("dim"), true, 0],
  ["search", standing("dark", { wieldsMagicWeapon: true }), true, "dark"],
  ["climb", standing("dark"), false, "dark"],
  ["climb", standing("dark"), true, -1],
] as const)("light on the skill %s, case %#", (skill, who, harsh, expected) => {
  const { modifiers, forbidden } = skillInLight(skill, who, { ...STANDARD_OPTIONS, harsh });
  expect(forbidden ?? sumOf(modifiers)).toBe(expected);
});

test.each([
  [-1, 1, 12],
  [0, 1, 12],
  [1, 1, 6],
  [8, 6, 6],
])("%i pips are %i in %i", (have, pips, faces) => {
  expect(skillChanceOf(have)).toEqual({ pips, faces });
});
