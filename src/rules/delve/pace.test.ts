import { describe, expect, test } from "vitest";
import { mayDrift, obstacleFor, paceNeeded, PACES, safeDivisor, type Going } from "./pace";

const going = (changes: Partial<Going>): Going => ({
  pace: "safe",
  rough: false,
  cliff: false,
  followsWall: false,
  ...changes,
});

describe("pace", () => {
  test.each([
    { harsh: false, rough: false, divisor: 2 },
    { harsh: false, rough: true, divisor: 2 },
    { harsh: true, rough: false, divisor: 3 },
    { harsh: true, rough: true, divisor: 6 },
  ])("harsh $harsh, rough $rough: the safe pace is 1/$divisor", ({ harsh, rough, divisor }) => {
    expect(safeDivisor({ rough }, harsh)).toBe(divisor);
  });

  test.each([
    [60, false, "safe"],
    [60.05, false, "safe"],
    [65, false, "full"],
    [120, false, "full"],
    [125, false, "running"],
    [20, true, "safe"],
    [25, true, "full"],
    [45, true, "running"],
  ])("%d ft at 120 ft a turn (in a fight: %s) needs the %s pace", (feet, inFight, pace) => {
    expect(paceNeeded(feet, 120, 2, inFight)).toBe(pace);
  });

  test("only haste meets obstacles, whatever the ground, until darkness is harsh", () => {
    const checked = (harsh: boolean) =>
      PACES.filter((pace) => obstacleFor(going({ pace, rough: true }), harsh));
    expect(checked(false)).toEqual(["full", "running"]);
    expect(checked(true)).toEqual(["safe", "full", "running"]);
    expect(obstacleFor(going({}), true)).toBeNull();
  });

  test("harsh rough ground costs 1 hp, and a drop makes a stumble a fall", () => {
    const worst = going({ pace: "full", rough: true, cliff: true });
    expect(obstacleFor(worst, true)).toEqual({
      mishap: "falls",
      hpLost: 1,
    });
    expect(obstacleFor(worst, false)).toEqual({ mishap: "stumbles", hpLost: 0 });
  });

  test("only the unguided drift, with no wall, under harsh darkness", () => {
    expect(PACES.filter((pace) => mayDrift(going({ pace }), true))).toEqual(["safe", "full", "running"]);
    expect(mayDrift(going({ followsWall: true }), true)).toBe(false);
    expect(mayDrift(going({}), false)).toBe(false);
  });
});
