import { expect, test } from "vitest";
import { standing } from "../light/fixtures";
import type { LightStatus } from "../light/levels";
import { STANDARD_OPTIONS } from "../options";
import { aimLimit, canSee, rangeBand, rangeModifier, type TargetLight } from "./missiles";

const mark = (exposure: LightStatus, rest: Partial<TargetLight> = {}): TargetLight => ({
  ...standing(exposure),
  carriedLampRadius: null,
  ...rest,
});
const lit = standing("illuminated");
const goblin = standing("dark", { sight: "darkSeeing" });

test.each([
  ["in daylight a bow reaches its full range", lit, mark("illuminated"), null],
  [
    "a torchlit target from twice the torch's radius",
    lit,
    mark("illuminated", { carriedLampRadius: 30 }),
    60,
  ],
  ["the same for the dark-seeing", goblin, mark("illuminated", { carriedLampRadius: 40 }), 80],
  ["a dim target from close", lit, mark("dim"), 30],
  ["a dark target from reach", lit, mark("dark"), 10],
  ["a dark target from close by the dark-seeing", goblin, mark("dark"), 30],
  ["but not in magical darkness", goblin, mark("dark", { inMagicalDarkness: true }), 10],
  ["nor in void", goblin, mark("dark", { level: "void" }), 10],
  ["a shooter in the dark only within reach", standing("dark"), mark("illuminated"), 10],
  ["a dim shooter at any range", standing("dim"), mark("illuminated"), null],
  ["the eyeless at any range", standing("dark", { sight: "eyeless" }), mark("dark"), null],
])("aiming: %s", (_name, shooter, target, feet) => {
  expect(aimLimit(shooter, target, STANDARD_OPTIONS)?.feet ?? null).toBe(feet);
});

test.each([
  [lit, null, true],
  [lit, mark("dim"), true],
  [lit, mark("dark"), false],
  [standing("dark"), mark("illuminated"), false],
  [goblin, mark("dark"), true],
  [goblin, mark("dark", { inMagicalDarkness: true }), false],
])("a caster's sight, case %#", (who, target, sees) => {
  expect(canSee(who, target)).toBe(sees);
});

test.each([
  [0, 1],
  [50, 1],
  [51, 0],
  [100, 0],
  [150, -1],
  [151, null],
])("a 50/100/150 bow at %i ft takes %s", (feet, value) => {
  const band = rangeBand({ short: 50, medium: 100, long: 150 }, feet);
  expect(band && rangeModifier(band).value).toBe(value);
});
