import fc from "fast-check";
import { expect, test } from "vitest";
import { loadOfStacks, slotsByStack, speedUnderLoad } from "./load";

const torches = (quantity: number) => ({ name: "Torch", quantity, slots: 1, perBundle: 1 });
const candles = (quantity: number) => ({ name: "Candle", quantity, slots: 1, perBundle: 5 });

test.each([
  ["a torch is a slot", [torches(3)], [3]],
  ["five candles are one slot", [candles(5)], [1]],
  ["a sixth starts another", [candles(6)], [2]],
  ["a lit candle stays in its bundle", [candles(4), candles(1)], [1, 0]],
  ["unlike things share nothing", [candles(1), { ...candles(1), name: "Chalk" }], [1, 1]],
  ["an empty stack takes no room", [torches(0)], [0]],
  ["plate takes several", [{ name: "Plate", quantity: 1, slots: 3, perBundle: 1 }], [3]],
])("%s", (_name, stacks, slots) => {
  expect(slotsByStack(stacks)).toEqual(slots);
});

test.each([
  [10, 120],
  [11, 60],
])("with Strength 10 and %i slots filled, 120 ft is %i", (filled, speed) => {
  expect(speedUnderLoad(loadOfStacks([torches(filled)], 10), 120)).toBe(speed);
});

test("splitting a stack never changes the load", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(40)), (parts) => {
      const whole = candles(parts.reduce((sum, part) => sum + part, 0));
      expect(loadOfStacks(parts.map(candles), 10)).toEqual(loadOfStacks([whole], 10));
    }),
    { seed: 1 },
  );
});
