import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ROUND_START,
  secondsBeforeRound,
  secondsCarried,
  secondsIntoRound,
  stepClock,
  type ClockStep,
} from "./clock";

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

test.each<[string, number, [number, number][], number]>([
  ["round 1 begins at once", 1, [[1, 6]], 0],
  ["rounds with no length take the first", 4, [], 180],
  [
    "a change leaves earlier rounds as they were",
    4,
    [
      [1, 60],
      [2, 60],
      [3, 6],
    ],
    126,
  ],
  ["a round with no length is as long as the one before", 5, [[2, 10]], 90],
  [
    "later rounds and dice thrown ahead do not count",
    2,
    [
      [0, 1],
      [1, 60],
      [2, 6],
      [3, 6],
    ],
    60,
  ],
])("seconds before a round: %s", (_name, round, lengths, seconds) => {
  expect(secondsBeforeRound(round, lengths, 60)).toBe(seconds);
});

test.each([
  ["every step carried its time", 140, 140, 140],
  ["a calendar module let none through", 140, 0, 0],
  ["only some steps carried theirs", 140, 100, 100],
  ["a click counted twice", 140, 152, 152],
  ["steps back", -24, -24, -24],
  ["steps back that carried nothing", -24, 0, 0],
  ["a turn passed as well", 24, 624, 24],
  ["a turn was taken back as well", 24, -576, 24],
  ["a step back that was held up", 0, 30, 30],
])("seconds carried with no GM: %s", (_name, owed, moved, carried) => {
  expect(secondsCarried(owed, moved, 60)).toBe(carried);
});

test.each<[string, Partial<ClockStep>, time: number, worldTime: number]>([
  ["a turn", { owed: 12 }, 112, 112],
  ["a turn back", { owed: -12 }, 88, 88],
  ["after time has passed by other means", { owed: 12, now: 700 }, 712, 712],
  ["back, after time has passed by other means", { owed: -12, now: 700 }, 688, 688],
  ["after the clock was turned back", { owed: 12, now: -500 }, -488, -488],
  ["steps that carried their time", { owed: 40, carried: 40, now: 140 }, 140, 140],
  ["steps that carried half", { owed: 40, carried: 20, now: 120 }, 140, 140],
  ["steps back that carried their time", { owed: -40, carried: -40, now: 60 }, 60, 60],
  ["steps that carried too much leave it on the clock", { owed: 40, carried: 52, now: 152 }, 140, 152],
  ["behind another combat", { owed: 30, now: 160, others: [160] }, 130, 160],
  ["overtaking another combat", { owed: 90, now: 160, others: [160] }, 190, 190],
  ["a whole turn behind another", { owed: 30, now: 700, others: [700] }, 130, 700],
  ["left more than a turn behind", { owed: 30, now: 701, others: [701] }, 731, 731],
  ["when time has passed since both moved", { owed: 30, now: 400, others: [160] }, 430, 430],
  ["back, as far as another has got", { owed: -60, others: [70] }, 40, 70],
  ["back, behind another", { owed: -30, now: 160, others: [160] }, 70, 160],
  ["back, with another ahead of a clock that was turned back", { owed: -30, others: [700] }, 70, 70],
])("a step of the clock: %s", (_name, given, time, worldTime) => {
  const step = { owed: 0, carried: 0, now: 100, time: 100, others: [], ...given };
  expect(stepClock(step)).toEqual({ time, worldTime });
});

test("combats that begin together keep the clock at the furthest of them, in whatever order they step", () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 0, max: 600 })), { maxLength: 40 });
  const property = fc.property(fc.integer({ min: -5000, max: 5000 }), steps, (start, moves) => {
    const times = [start, start, start];
    let now = start;
    for (const [which, to] of moves) {
      const time = times[which] ?? start;
      const next = stepClock({
        owed: start + to - time,
        carried: 0,
        now,
        time,
        others: times.toSpliced(which, 1),
      });
      [times[which], now] = [next.time, next.worldTime];
      expect([next.time, now]).toEqual([start + to, Math.max(...times)]);
    }
  });
  fc.assert(property, { seed: 600 });
});

test("a combat on its own adds just its seconds, whatever else moves the clock and whichever steps carry theirs", () => {
  const seconds = fc.integer({ min: -900, max: 900 });
  const property = fc.property(fc.array(fc.tuple(seconds, seconds, fc.boolean())), (moves) => {
    let [now, time, expected] = [0, 0, 0];
    for (const [passed, owed, isCarried] of moves) {
      const carried = isCarried ? owed : 0;
      ({ time, worldTime: now } = stepClock({
        owed,
        carried,
        now: now + passed + carried,
        time,
        others: [],
      }));
      expected += passed + owed;
      expect(now).toBe(expected);
    }
  });
  fc.assert(property, { seed: 600 });
});
