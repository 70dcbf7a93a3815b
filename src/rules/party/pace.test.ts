import { describe, expect, test } from "vitest";
import { mayDrift, obstacleFor, paceNeeded, PACES, safeSpeedDivisor, type Travel } from "./pace";

const travel = (changes: Partial<Travel>): Travel => ({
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
    expect(safeSpeedDivisor({ rough }, harsh)).toBe(divisor);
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
  ])("%d ft at 120 ft a turn (in a fight: %s) needs the %s pace", (feet, inCombat, pace) => {
    expect(paceNeeded(feet, 120, 2, inCombat)).toBe(pace);
  });

  test("only haste meets obstacles, whatever the ground, until darkness is harsh", () => {
    const checked = (harsh: boolean) =>
      PACES.filter((pace) => obstacleFor(travel({ pace, rough: true }), harsh));
    expect(checked(false)).toEqual(["full", "running"]);
    expect(checked(true)).toEqual(["safe", "full", "running"]);
    expect(obstacleFor(travel({}), true)).toBeNull();
  });

  test("harsh rough ground costs 1 hp, and a drop makes a stumble a fall", () => {
    const worst = travel({ pace: "full", rough: true, cliff: true });
    expect(obstacleFor(worst, true)).toEqual({
      mishap: "falls",
      hpLost: 1,
    });
    expect(obstacleFor(worst, false)).toEqual({ mishap: "stumbles", hpLost: 0 });
  });

  test("only the unguided drift, with no wall, under harsh darkness", () => {
    expect(PACES.filter((pace) => mayDrift(travel({ pace }), true))).toEqual(["safe", "full", "running"]);
    expect(mayDrift(travel({ followsWall: true }), true)).toBe(false);
    expect(mayDrift(travel({}), false)).toBe(false);
  });
});
