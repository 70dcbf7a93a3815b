import { expect, test } from "vitest";
import { pixelsPerFoot } from "./units";

test.each([
  ["ft", 5, 20],
  [" Feet ", 10, 10],
  ["ft.", 5, 20],
  ["m", 1.5, 20],
  ["Metres", 3, 10],
  ["leagues", 3, 20],
  ["", 1, 20],
])("a 100-pixel space of %j × %d", (units, distance, pixels) => {
  expect(pixelsPerFoot({ size: 100, distance, units })).toBeCloseTo(pixels);
});
