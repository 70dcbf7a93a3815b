import { expect, test } from "vitest";
import { HOUR, MINUTE, TURN } from "../units";
import { isWastefulRefill } from "./waste";

test.each([
  ["a flask, a minute short", 4 * HOUR - MINUTE, MINUTE, 4 * HOUR, true],
  ["a flask, half full", 2 * HOUR, 2 * HOUR, 4 * HOUR, true],
  ["a flask, in its last turn", TURN, 23 * TURN, 4 * HOUR, false],
  ["a flask, in a small lamp that is empty", 0, HOUR, 4 * HOUR, false],
  ["a lume, a minute short", 4 * HOUR - MINUTE, MINUTE, HOUR, true],
  ["a lume that fits", 2 * HOUR, 2 * HOUR, HOUR, false],
])("%s", (_case, left, room, poured, wasteful) => {
  expect(isWastefulRefill({ left, room, poured })).toBe(wasteful);
});
