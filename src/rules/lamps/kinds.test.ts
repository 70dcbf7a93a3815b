import { expect, test } from "vitest";
import { goesOutWhenStruck } from "./kinds";

test.each([
  ["torch", [1, 2]],
  ["lantern", [1, 2]],
  ["candle", [1, 2, 3, 4, 5, 6]],
  ["spell", []],
  ["fire", []],
] as const)("a %s that is struck goes out on %j", (kind, faces) => {
  expect([1, 2, 3, 4, 5, 6].filter((face) => goesOutWhenStruck(kind, face))).toEqual(faces);
});
