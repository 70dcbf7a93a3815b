import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Fuel } from "../lamps/fuel";
import { HOUR, TURN } from "../units";
import { isRepeat, noticeFor, type SentNotice } from "./notices";

const burning = (had: number, burningSince: number | null = 0): Fuel => ({
  stages: [had],
  stage: 0,
  had,
  burningSince,
});

/** The notices given as the clock visits these times, from `now`. */
function noticesOver(fuel: Fuel, times: number[], sent: SentNotice[] = [], now = 0) {
  for (const to of times) {
    const kind = noticeFor(fuel, now, to);
    const notice = kind && { lamp: "lamp", litAt: 0, kind, at: to };
    if (notice && !isRepeat(notice, fuel, sent)) sent.push(notice);
    now = to;
  }
  return sent;
}
const kinds = (sent: SentNotice[]) => sent.map(({ kind }) => kind);

describe("fuel notices", () => {
  test.each([
    ["a torch with over a turn left", burning(HOUR), [2999], []],
    ["a torch burning down", burning(HOUR), [3000, 3300, 3600, 4200], ["low", "spent"]],
    ["a jump past both marks, then back between them", burning(HOUR), [9999, 0, 3000, 3600], ["spent"]],
    ["back and forward again", burning(HOUR), [3000, 0, 3000, 3600, 3000, 3600], ["low", "spent"]],
    ["a candle that is low when lit", burning(TURN), [5, 10], ["low"]],
    ["a tended lamp", burning(TURN, null), [HOUR], []],
    ["a light with no duration", burning(Infinity), [100 * TURN], []],
    ["a fire that only dies down", { ...burning(HOUR), stages: [HOUR, HOUR] }, [HOUR], []],
  ])("%s", (_name, fuel, times, expected) => {
    expect(kinds(noticesOver(fuel, times))).toEqual(expected);
  });

  test("a refill starts afresh, and a touch that leaves it low does not", () => {
    const warned = () => noticesOver(burning(HOUR), [3000]);
    expect(kinds(noticesOver(burning(HOUR, 3000), [6000], warned(), 3000))).toEqual(["low", "low"]);
    expect(kinds(noticesOver(burning(500, 3000), [3100], warned(), 3000))).toEqual(["low"]);
  });

  test("however the clock wanders, a lamp warns at most once, and dies exactly once if it dies", () => {
    const times = fc.array(fc.integer({ min: -HOUR, max: 2 * HOUR }));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: HOUR }), times, (had, visited) => {
        const dies = visited.some((time) => time >= had);
        const possible = dies ? [["spent"], ["low", "spent"]] : [[], ["low"]];
        expect(possible).toContainEqual(kinds(noticesOver(burning(had), visited)));
      }),
      { seed: 6 },
    );
  });
});
