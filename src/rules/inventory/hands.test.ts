import fc from "fast-check";
import { expect, test } from "vitest";
import { isThrowable } from "../model/item";
import { HANDS, whatToPutAway } from "./hands";

const sword = { name: "sword", hands: 1, keep: 2 };
const shield = { name: "shield", hands: 1, keep: 1 };
const bow = { name: "bow", hands: 2, keep: 2 };
const claws = { name: "claws", hands: 0, keep: 0 };
const flame = { name: "flame", hands: 1, keep: Infinity };

test.each([
  ["a free hand", [sword], 1, []],
  ["sword and shield", [sword, shield], 1, [shield]],
  ["a bow", [bow], 1, [bow]],
  ["two hands wanted", [sword, shield], 2, [shield, sword]],
  ["something that takes no hand", [claws, sword, shield], 1, [shield]],
  ["a burning lamp and a sword", [flame, sword], 1, [sword]],
  ["a burning lamp, and two hands wanted", [flame], 2, null],
  ["two burning lamps", [flame, flame], 1, null],
])("making room with %s", (_name, held, needed, away) => {
  expect(whatToPutAway(held, needed)).toEqual(away);
});

test("whatever is put away leaves room, and never includes a burning lamp", () => {
  const anyHeld = fc.array(fc.constantFrom(sword, shield, bow, claws, flame).map((each) => ({ ...each })));
  const property = fc.property(anyHeld, fc.integer({ min: 1, max: HANDS }), (held, needed) => {
    const away = whatToPutAway(held, needed);
    const kept = held.filter((each) => (away ? !away.includes(each) : each.keep === Infinity));
    expect(kept.reduce((sum, { hands }) => sum + hands, needed) <= HANDS).toBe(away !== null);
    expect(away ?? []).not.toContainEqual(flame);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["a dagger", true, 1, 30, true],
  ["a sword", true, 1, 0, false],
  ["a bow", false, 2, 150, false],
  ["a monster's spit", true, 0, 30, false],
])("whether %s leaves the hand when it is used at range", (_name, melee, hands, long, leaves) => {
  expect(isThrowable({ melee, hands, range: { long } })).toBe(leaves);
});
