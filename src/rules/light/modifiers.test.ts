import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONDITIONS, flipArmorClass, SIGHTS, WEAKNESSES } from "../model/creature";
import { STANDARD_OPTIONS } from "../options";
import { standing } from "./fixtures";
import { LIGHT_LEVELS, LIGHT_STATUSES } from "./levels";
import { conditionModifiers, lightModifiers, sumOf, type CreatureInLight } from "./modifiers";

const HARSH = { ...STANDARD_OPTIONS, harsh: true };
const SUBJECTS = ["attack", "armorClass", "save", "check"] as const;
const byCause = (modifiers: { cause: string; value: number }[]) =>
  Object.fromEntries(modifiers.map(({ cause, value }) => [cause, value]));

test.each([
  ["ordinary", "dim", 15, 4],
  ["ordinary", "dark", 13, 6],
  ["dimTrained", "dim", 17, 2],
  ["dimTrained", "dark", 13, 6],
] as const)(
  "AC 17 with %s sight in the %s is %i, or %i descending",
  (sight, status, ascending, descending) => {
    const armorClass =
      17 + sumOf(lightModifiers("armorClass", standing(status, { sight }), STANDARD_OPTIONS));
    expect([armorClass, flipArmorClass(armorClass)]).toEqual([ascending, descending]);
  },
);

describe.each(SUBJECTS)("light on %s", (subject) => {
  test.each<[string, CreatureInLight, object]>([
    ["illuminated", standing("illuminated"), {}],
    ["dim", standing("dim"), { dim: -2 }],
    ["dark", standing("dark"), { dark: -4 }],
    ["crowded out", standing("illuminated", { status: "dark" }), { dark: -4 }],
    ["dark-seeing", standing("dark", { sight: "darkSeeing" }), {}],
    ["dark-seeing in void", standing("dark", { sight: "darkSeeing", level: "void" }), { dark: -4 }],
    [
      "dark-seeing in magical darkness",
      standing("dark", { sight: "darkSeeing", inMagicalDarkness: true }),
      { dark: -4 },
    ],
    [
      "dark-seeing and blinded",
      standing("dark", { sight: "darkSeeing", conditions: ["blinded"] }),
      { blinded: -4 },
    ],
    ["eyeless in void", standing("dark", { sight: "eyeless", level: "void" }), {}],
    ["sun-shy by lamplight", standing("illuminated", { weakness: "sunShy" }), {}],
    ["sun-shy in the sun", standing("illuminated", { weakness: "sunShy", sunlight: true }), { sunShy: -2 }],
    [
      "sun-shy under a hat",
      standing("illuminated", { weakness: "sunShy", sunlight: true, shadedEyes: true }),
      {},
    ],
    [
      "light-shy under a hat",
      standing("illuminated", { weakness: "lightShy", shadedEyes: true }),
      { lightShy: -2 },
    ],
    ["light-shy in dim light", standing("dim", { weakness: "lightShy", sight: "darkSeeing" }), {}],
    ["light-sensitive by lamplight", standing("illuminated", { weakness: "lightSensitive" }), {}],
    [
      "light-sensitive in bright light",
      standing("illuminated", { weakness: "lightSensitive", level: "bright" }),
      { blinded: -4 },
    ],
    ["seared", standing("illuminated", { level: "searing" }), { blinded: -4 }],
    ["seared behind dark glasses", standing("illuminated", { level: "searing", shadedEyes: true }), {}],
  ])("%s", (_name, who, expected) => {
    expect(byCause(lightModifiers(subject, who, STANDARD_OPTIONS))).toEqual(expected);
  });
});

test("the two penalties are settings, and one of nothing makes no line", () => {
  const options = { ...STANDARD_OPTIONS, dimPenalty: 0, darkPenalty: 6 };
  expect(lightModifiers("save", standing("dim"), options)).toEqual([]);
  expect(lightModifiers("save", standing("dark"), options)).toEqual([{ cause: "dark", value: -6 }]);
});

test("harsh darkness takes 4 from damage, and spares the dim and magic weapons", () => {
  expect(lightModifiers("damage", standing("dark"), STANDARD_OPTIONS)).toEqual([]);
  expect(lightModifiers("damage", standing("dark"), HARSH)).toEqual([{ cause: "dark", value: -4 }]);
  for (const subject of [...SUBJECTS, "damage"] as const) {
    expect(lightModifiers(subject, standing("dim"), HARSH)).toEqual([]);
    expect(lightModifiers(subject, standing("dark", { wieldsMagicWeapon: true }), HARSH)).toEqual([]);
  }
});

test.each([
  ["attack", { dazed: -2, horrified: -2 }],
  ["armorClass", { dazed: -2 }],
  ["save", { horrified: -2 }],
  ["check", {}],
  ["damage", {}],
] as const)("conditions on %s", (subject, expected) => {
  expect(byCause(conditionModifiers(subject, CONDITIONS))).toEqual(expected);
});

test("light never helps, never touches the eyeless, and counts want of sight once", () => {
  const anyone = fc.record({
    level: fc.constantFrom(...LIGHT_LEVELS),
    exposure: fc.constantFrom(...LIGHT_STATUSES),
    status: fc.constantFrom(...LIGHT_STATUSES),
    sunlight: fc.boolean(),
    inMagicalDarkness: fc.boolean(),
    sight: fc.constantFrom(...SIGHTS),
    weakness: fc.constantFrom(...WEAKNESSES),
    shadedEyes: fc.boolean(),
    wieldsMagicWeapon: fc.boolean(),
    conditions: fc.subarray([...CONDITIONS]),
  });
  fc.assert(
    fc.property(anyone, fc.constantFrom(...SUBJECTS), fc.boolean(), (who, subject, harsh) => {
      const modifiers = lightModifiers(subject, who, { ...STANDARD_OPTIONS, harsh });
      expect(modifiers.every(({ value }) => value < 0)).toBe(true);
      const forSight = modifiers.filter(({ cause }) => ["dim", "dark", "blinded"].includes(cause));
      expect(forSight.length).toBeLessThanOrEqual(1);
      if (who.sight === "eyeless") expect(modifiers).toEqual([]);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
