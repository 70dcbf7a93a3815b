import { expect, test } from "vitest";
import { readTypedNumber } from "./typed-number";

test.each([
  ["05", 5, false],
  ["1,200", 1200, false],
  [".5", 0.5, false],
  ["9,000 + 250", 9250, false],
  ["12-5", 7, false],
  ["+250", 250, true],
  ["+ 1,000", 1000, true],
  ["−3", -3, true],
])("%j is %d, signed: %s", (typed, value, signed) => {
  expect(readTypedNumber(typed)).toEqual({ value, signed });
});

test.each(["", "+", "lots", "1,20", "1e3", "5+", "--5", "1 2", "1d6"])("%j is no number", (typed) => {
  expect(readTypedNumber(typed)).toBeNull();
});
