import { expect, test } from "vitest";
import { areNeighbours, shattersLantern, whoBurns } from "./fire";

test("a lantern shatters on a natural 15 or more", () => {
  expect([14, 15, 20].map(shattersLantern)).toEqual([false, true, true]);
});

test.each([
  ["fail, succeed", [false, true, false], [0], [0, 1]],
  ["the first succeeds", [true, false, false], [], [0]],
  ["all fail", [false, false, false], [0, 1, 2], [0, 1, 2]],
])("a firebomb at three: %s", async (_name, saves, burn, roll) => {
  const rolled: number[] = [];
  const burning = await whoBurns([0, 1, 2], async (target) => {
    rolled.push(target);
    return saves[target]!;
  });
  expect([burning, rolled]).toEqual([burn, roll]);
});

test.each([
  [[], true],
  [[0, 20, 10], true],
  [[0, 10, 25], false],
])("targets standing at %j ft are neighbours: %s", (places, together) => {
  expect(areNeighbours(places, (a, b) => Math.abs(a - b) <= 10)).toBe(together);
});
