import { describe, expect, test } from "vitest";
import type { Skill } from "../creature";
import { exposureOf, type LightLevel } from "../light/levels";
import type { CreatureInLight } from "../modifiers";
import { STANDARD_OPTIONS, type Options } from "../options";
import { TURN } from "../time";
import {
  extendTimeInDark,
  hasSharpHearing,
  isLostInDark,
  madnessModifier,
  movesBlind,
  type TimeInDark,
} from "./dark";
import { skillEffects, type SkillSituation } from "./skills";

const at = (level: LightLevel, changes: Partial<CreatureInLight> = {}): CreatureInLight => ({
  level,
  exposure: exposureOf(level),
  status: exposureOf(level),
  sunlight: false,
  inMagicalDarkness: false,
  sight: "ordinary",
  weakness: "none",
  shadedEyes: false,
  wieldsMagicWeapon: false,
  conditions: [],
  ...changes,
});

const stayThrough = (...levels: LightLevel[]) =>
  levels.reduce<TimeInDark | null>(
    (timeInDark, level, turn) => extendTimeInDark(timeInDark, level, turn * TURN),
    null,
  );

describe("the dark", () => {
  test.each([
    ["the ordinary in pitch", at("pitch"), true, true],
    ["the ordinary in dim light", at("dim"), false, false],
    ["the crowded out", at("normal", { status: "dark" }), false, false],
    ["the blinded in light", at("normal", { status: "dark", conditions: ["blinded"] }), false, true],
    ["the dark-seeing in pitch", at("pitch", { sight: "darkSeeing" }), false, false],
    ["the dark-seeing in void", at("void", { sight: "darkSeeing" }), true, true],
    ["the eyeless in void", at("void", { sight: "eyeless" }), false, false],
  ])("who is lost, and who moves blind: %s", (_name, who, lost, blind) => {
    expect([isLostInDark(who), movesBlind(who)]).toEqual([lost, blind]);
  });

  test("hearing sharpens after two whole turns, and any light starts the count again", () => {
    expect(hasSharpHearing(stayThrough("pitch", "gloom"), 2 * TURN - 1)).toBe(false);
    expect(hasSharpHearing(stayThrough("pitch", "gloom", "pitch"), 2 * TURN)).toBe(true);
    expect(hasSharpHearing(stayThrough("pitch", "dim", "pitch"), 2 * TURN)).toBe(false);
  });

  test("a stay never begins in the future of a clock turned back", () => {
    expect(extendTimeInDark({ since: 900, deepSince: 900, madnessChecks: 0 }, "pitch", 300)).toMatchObject({
      since: 300,
      deepSince: 300,
    });
  });

  test.each([
    ["pitch", [null, -1, -2, -3]],
    ["void", [-2, -4, -6, -8]],
    ["gloom", [null, null, null, null]],
  ] as const)("madness checks in %s, turn by turn", (level, expected) => {
    let timeInDark = extendTimeInDark(null, level, 0)!;
    const modifiers = [1, 2, 3, 4].map((turn) => {
      timeInDark = extendTimeInDark(timeInDark, level, turn * TURN)!;
      const modifier = madnessModifier(timeInDark, level, turn * TURN);
      if (modifier) timeInDark.madnessChecks += 1;
      return modifier;
    });
    expect(modifiers).toEqual(expected);
  });
});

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
      { who: at(level), travel, sharpHearing: false, scouting: false, ...situation },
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
