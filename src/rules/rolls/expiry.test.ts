import { expect, test } from "vitest";
import { expiryAfter, hasExpired } from "./expiry";

const clock = { time: 1000, roundSeconds: 60 };

test.each([
  ["the round it began in ends", { fight: "a", round: 3 }, ["a", "b"], false],
  ["the next round ends", { fight: "a", round: 4 }, ["a", "b"], true],
  ["a later round ends", { fight: "a", round: 6 }, ["a", "b"], true],
  ["another combat's round ends", { fight: "b", round: 9 }, ["a", "b"], false],
  ["only the clock moves", undefined, ["a"], false],
  ["its combat is over", undefined, ["b"], true],
])("a fire lit in round 3 is due when %s: %j", (_name, ended, combats, expected) => {
  expect(hasExpired(expiryAfter(2, { id: "a", round: 3 }, clock), { time: 9999, combats, ended })).toBe(
    expected,
  );
});

test("outside a combat it is due after two rounds of the clock", () => {
  const expiry = expiryAfter(2, null, clock);
  expect([1119, 1120].map((time) => hasExpired(expiry, { time, combats: [] }))).toEqual([false, true]);
});
