import { describe, expect, test } from "vitest";
import type { Skill } from "../creature";
import { exposureOf, type Level } from "../light/levels";
import type { Circumstances } from "../modifiers";
import { STANDARD_OPTIONS, type Options } from "../options";
import { TURN } from "../time";
import {
  continueStay,
  hasSharpHearing,
  isLostInDark,
  madnessModifier,
  movesBlind,
  type DarkStay,
} from "./dark";
import { skillEffects, type Explorer } from "./skills";

const at = (level: Level, changes: Partial<Circumstances> = {}): Circumstances => ({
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

const stayThrough = (...levels: Level[]) =>
  levels.reduce<DarkStay | null>((stay, level, turn) => continueStay(stay, level, turn * TURN), null);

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
    expect(continueStay({ since: 900, deepSince: 900, madnessChecks: 0 }, "pitch", 300)).toMatchObject({
      since: 300,
      deepSince: 300,
    });
  });

  test.each([
    ["pitch", [null, -1, -2, -3]],
    ["void", [-2, -4, -6, -8]],
    ["gloom", [null, null, null, null]],
  ] as const)("madness checks in %s, turn by turn", (level, expected) => {
    let stay = continueStay(null, level, 0)!;
    const modifiers = [1, 2, 3, 4].map((turn) => {
      stay = continueStay(stay, level, turn * TURN)!;
      const modifier = madnessModifier(stay, level, turn * TURN);
      if (modifier) stay.madnessChecks += 1;
      return modifier;
    });
    expect(modifiers).toEqual(expected);
  });
});

describe("skills while exploring", () => {
  const going = { pace: "safe", rough: false, cliff: false, followsWall: false } as const;
  const effect = (
    skill: Skill,
    level: Level,
    explorer: Partial<Explorer>,
    options: Partial<Options> = {},
  ) => {
    const { modifiers, verdict } = skillEffects(
      skill,
      { who: at(level), going, sharpHearing: false, scouting: false, ...explorer },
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
    const hasty = { going: { ...going, pace: "full" } } as const;
    expect(effect("stealth", "pitch", hasty, { eightLevelStealth: true })).toBe("never");
    expect(effect("stealth", "normal", hasty)).toBe(0);
  });

  test("a cliff costs a pip of climbing under harsh darkness", () => {
    const onCliff = { going: { ...going, cliff: true } };
    expect(effect("climb", "pitch", onCliff, { harsh: true })).toBe(-1);
    expect(effect("climb", "pitch", onCliff)).toBe(0);
  });
});
