import { expect, test } from "vitest";
import { standing } from "../light/fixtures";
import { lightModifiers, sumOf } from "../light/modifiers";
import { STANDARD_OPTIONS } from "../options";
import { BLIND_SHOT, optionalAttackModifiers } from "./attacks";
import { activeModifiers } from "./roll-modifiers";

const MELEE = { isMissile: false, targetIsInvisible: false };

test.each([
  ["nothing ticked", "illuminated", MELEE, {}, 0],
  ["a flank", "illuminated", MELEE, { flank: true }, 2],
  [
    "a backstab by an unseen attacker, once",
    "illuminated",
    MELEE,
    { backstab: true, unseenAttacker: true },
    4,
  ],
  ["a backstab in dim light", "dim", MELEE, { backstab: true }, 2],
  ["no backstab in the dark", "dark", MELEE, { backstab: true }, -4],
  ["no backstab with a bow", "illuminated", { ...MELEE, isMissile: true }, { backstab: true }, 0],
  ["an invisible target", "illuminated", { ...MELEE, targetIsInvisible: true }, {}, -4],
  ["a reeking foe in the dark", "dark", MELEE, { noticeableFoe: true }, -2],
  ["a reeking foe in dim light", "dim", MELEE, { noticeableFoe: true }, -2],
  ["the dark unticked", "dark", MELEE, { dark: false }, 0],
] as const)("%s", (_name, status, situation, checked, total) => {
  const who = standing(status);
  const available = [
    ...lightModifiers("attack", who, STANDARD_OPTIONS),
    ...optionalAttackModifiers(who, situation, STANDARD_OPTIONS),
  ];
  expect(sumOf(activeModifiers(available, checked))).toBe(total);
});

test("a blind shot from the dark at the invisible is 4 worse, once", () => {
  const who = standing("dark");
  const available = [
    ...lightModifiers("attack", who, STANDARD_OPTIONS),
    ...optionalAttackModifiers(who, { isMissile: true, targetIsInvisible: true }, STANDARD_OPTIONS),
    BLIND_SHOT,
  ];
  expect(activeModifiers(available, {})).toEqual([{ cause: "blindShot", value: -4 }]);
});
