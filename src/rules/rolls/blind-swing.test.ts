import { expect, test } from "vitest";
import { pickAtRandom } from "../dice";
import { canHitWrongTarget, isStrayBlow } from "./attacks";

test.each([
  [["friendly", "hostile"], true],
  [["friendly", "neutral"], true],
  [["hostile", "hostile"], false],
  [["friendly"], false],
] as const)("the party swinging at %j can mistake them: %s", (inArc, expected) => {
  expect(canHitWrongTarget("friendly", inArc)).toBe(expected);
});

test("only a miss at 0 or less strays", () => {
  expect([isStrayBlow(false, 0), isStrayBlow(false, 1), isStrayBlow(true, 0)]).toEqual([true, false, false]);
});

test("a random pick has a face for each, and needs no die for one", async () => {
  expect(await pickAtRandom(["a", "b", "c"], async (faces) => faces)).toBe("c");
  expect(await pickAtRandom(["a", "b", "c"], async () => 1)).toBe("a");
  expect(await pickAtRandom(["a"], () => Promise.reject(new Error("rolled")))).toBe("a");
});
