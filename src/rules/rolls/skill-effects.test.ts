import { describe, expect, test } from "vitest";
import { standingAt } from "../light/fixtures";
import type { LightLevel } from "../light/levels";
import type { Skill } from "../model/creature";
import { STANDARD_OPTIONS, type Options } from "../options";
import { skillEffects, type SkillSituation } from "./skill-effects";

describe("skills while exploring", () => {
  const travel = { pace: "safe", rough: false, cliff: false, followsWall: false } as const;
  const effect = (
    skill: Skill,
    level: LightLevel,
    situation: Partial<SkillSituation>,
    options: Partial<Options> = {},
  ) => {
    const { modifiers, verdict } = skillEffects(
      skill,
      { who: standingAt(level), travel, sharpHearing: false, scouting: false, ...situation },
      { ...STANDARD_OPTIONS, ...options },
    );
    return verdict?.outcome ?? modifiers[0]?.value ?? 0;
  };

  test.each([
    ["void", "always"],
    ["pitch", "always"],
    ["gloom", 2],
    ["dim", 1],
    ["normal", 0],
    ["bright", "never"],
    ["searing", "never"],
  ] as const)("eight-level stealth in %s: %s, scout or not", (level, expected) => {
    expect(effect("stealth", level, { scouting: true }, { eightLevelStealth: true })).toBe(expected);
  });

  test("a scout has +1 to stealth alone", () => {
    expect(effect("stealth", "dim", { scouting: true })).toBe(1);
    expect(effect("listen", "dim", { scouting: true })).toBe(0);
  });

  test("sharpened hearing lasts only while it is dark", () => {
    expect(effect("listen", "pitch", { sharpHearing: true })).toBe(1);
    expect(effect("listen", "dim", { sharpHearing: true })).toBe(0);
  });

  test("haste rules out stealth for the blind, even in utter darkness", () => {
    const hasty = { travel: { ...travel, pace: "full" } } as const;
    expect(effect("stealth", "pitch", hasty, { eightLevelStealth: true })).toBe("never");
    expect(effect("stealth", "normal", hasty)).toBe(0);
  });

  test("a cliff costs a pip of climbing under harsh darkness", () => {
    const onCliff = { travel: { ...travel, cliff: true } };
    expect(effect("climb", "pitch", onCliff, { harsh: true })).toBe(-1);
    expect(effect("climb", "pitch", onCliff)).toBe(0);
  });
});
