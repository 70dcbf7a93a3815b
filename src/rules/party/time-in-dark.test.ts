import { describe, expect, test } from "vitest";
import { standingAt } from "../light/fixtures";
import type { LightLevel } from "../light/levels";
import { TURN } from "../units";
import {
  extendTimeInDark,
  hasSharpHearing,
  isLostInDark,
  isLoyaltyDue,
  madnessModifier,
  movesBlind,
  type TimeInDark,
} from "./time-in-dark";

const stayThrough = (...levels: LightLevel[]) =>
  levels.reduce<TimeInDark | null>(
    (timeInDark, level, turn) => extendTimeInDark(timeInDark, level, turn * TURN),
    null,
  );

describe("the dark", () => {
  test.each([
    ["the ordinary in pitch", standingAt("pitch"), true, true],
    ["the ordinary in dim light", standingAt("dim"), false, false],
    ["the crowded out", standingAt("normal", { status: "dark" }), false, false],
    ["the blinded in light", standingAt("normal", { status: "dark", conditions: ["blinded"] }), false, true],
    ["the dark-seeing in pitch", standingAt("pitch", { sight: "darkSeeing" }), false, false],
    ["the dark-seeing in void", standingAt("void", { sight: "darkSeeing" }), true, true],
    ["the eyeless in void", standingAt("void", { sight: "eyeless" }), false, false],
  ])("who is lost, and who moves blind: %s", (_name, who, lost, blind) => {
    expect([isLostInDark(who), movesBlind(who)]).toEqual([lost, blind]);
  });

  test("hearing sharpens after two whole turns, and any light starts the count again", () => {
    expect(hasSharpHearing(stayThrough("pitch", "gloom"), 2 * TURN - 1)).toBe(false);
    expect(hasSharpHearing(stayThrough("pitch", "gloom", "pitch"), 2 * TURN)).toBe(true);
    expect(hasSharpHearing(stayThrough("pitch", "dim", "pitch"), 2 * TURN)).toBe(false);
  });

  test.each([
    [0, false, false],
    [TURN - 1, false, false],
    [TURN, false, true],
    [6 * TURN, false, true],
    [6 * TURN, true, false],
  ])("after %i s in the dark, deserted %s, loyalty is due: %s", (seconds, deserted, expected) => {
    expect(isLoyaltyDue({ since: 900, deepSince: 900, madnessChecks: 0, deserted }, 900 + seconds)).toBe(
      expected,
    );
  });

  test.each([
    ["pitch", true],
    ["gloom", true],
    ["dim", undefined],
  ] as const)("a deserter who is next seen in %s is still one: %s", (level, expected) => {
    const before = { since: 0, deepSince: 0, madnessChecks: 0, deserted: true };
    expect(extendTimeInDark(before, level, TURN)?.deserted).toBe(expected);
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
