import { describe, expect, test } from "vitest";
import { rollDriftDie } from "./drift";

const dice =
  (...faces: number[]) =>
  async () =>
    faces.shift()!;

describe("drift", () => {
  test.each([
    [1, 0],
    [3, 0],
    [4, 45],
    [5, 45],
    [6, -45],
    [7, -45],
    [8, 60],
    [9, -60],
    [10, 90],
    [11, -90],
  ])("a %i veers %i degrees to the right", async (face, degrees) => {
    expect(await rollDriftDie(dice(face))).toEqual({ total: face, degrees });
  });

  test("a 12 veers 135 degrees, either way", async () => {
    expect((await rollDriftDie(dice(12, 1))).degrees).toBe(135);
    expect((await rollDriftDie(dice(12, 2))).degrees).toBe(-135);
  });

  test("a modifier moves the result down the table, and off its foot is straight on", async () => {
    expect(await rollDriftDie(dice(12), -2)).toEqual({ total: 10, degrees: 90 });
    expect(await rollDriftDie(dice(1), -3)).toEqual({ total: -2, degrees: 0 });
  });
});
