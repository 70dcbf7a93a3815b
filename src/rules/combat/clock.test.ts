import fc from "fast-check";
import { expect, test } from "vitest";
import { ROUND_START, secondsIntoRound } from "./clock";

test("each of 13 turns costs whole seconds, and the round 60", () => {
  const starts = Array.from({ length: 14 }, (_, turn) => secondsIntoRound(turn, 13, 60, ROUND_START));
  expect(starts).toEqual([0, 4, 9, 13, 18, 23, 27, 32, 36, 41, 46, 50, 55, 60]);
});

test("a round keeps its length, and never runs backwards, when the number fighting changes", () => {
  const counts = fc.integer({ min: 1, max: 130 });
  const property = fc.property(
    counts,
    counts,
    fc.nat(),
    fc.constantFrom(6, 10, 60),
    (before, waiting, pick, length) => {
      const turn = pick % before;
      const spent = { turn, seconds: secondsIntoRound(turn, before, length, ROUND_START) };
      const count = turn + waiting;
      const starts = Array.from({ length: count + 1 }, (_, each) =>
        secondsIntoRound(each, count, length, spent),
      );
      expect([starts[0], starts[turn], starts[count]]).toEqual([0, spent.seconds, length]);
      expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    },
  );
  fc.assert(property, { seed: 60 });
});
