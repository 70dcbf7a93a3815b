import fc from "fast-check";
import { expect, test } from "vitest";
import { attackHits, damageDealt, HP_CHANGES, hpAfter, reactionOf } from "./outcomes";

test.each([
  [10, 13, 13, true],
  [10, 12, 13, false],
  [20, 12, 30, true],
  [1, 25, 10, false],
])("a natural %i for %i against AC %i hits: %s", (natural, total, armorClass, hits) => {
  expect(attackHits(natural, total, armorClass)).toBe(hits);
});

test("a blow deals at least 1", () => {
  expect([-3, 0, 1, 5].map(damageDealt)).toEqual([1, 1, 1, 5]);
});

test.each([
  [[0, 2], "attacks"],
  [[3, 5], "hostile"],
  [[6, 8], "unsure"],
  [[9, 11], "indifferent"],
  [[12, 15], "friendly"],
])("reaction %j is %s", (totals, reaction) => {
  expect(totals.map(reactionOf)).toEqual([reaction, reaction]);
});

test.each([
  [6, "damage", 4, 2],
  [6, "damage", 9, 0],
  [6, "half", 5, 4],
  [6, "half", 1, 5],
  [6, "heal", 9, 8],
  [11, "heal", 2, 11],
] as const)("%i of 8 hit points after %s %i are %i", (value, change, amount, left) => {
  expect(hpAfter({ value, max: 8 }, change, amount)).toBe(left);
});

test("hit points stay whole and never negative, and move only the way they should", () => {
  const hp = fc.record({ value: fc.nat(50), max: fc.nat(50) });
  fc.assert(
    fc.property(
      hp,
      fc.constantFrom(...HP_CHANGES),
      fc.integer({ min: 1, max: 60 }),
      (before, change, amount) => {
        const after = hpAfter(before, change, amount);
        expect(Number.isInteger(after) && after >= 0).toBe(true);
        expect(change === "heal" ? after >= before.value : after <= before.value).toBe(true);
      },
    ),
    { seed: 1 },
  );
});
