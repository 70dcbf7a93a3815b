import { expect, test } from "vitest";
import { withRowIds } from "./rows";

test.each([
  { stored: ["", ""], ids: ["row0", "row1"] },
  { stored: ["row1", "a"], ids: ["row1", "a"] },
  { stored: ["row1", ""], ids: ["row1", "row1_"] },
  { stored: ["a", "a", "b.c"], ids: ["a", "row1", "row2"] },
])("rows with the ids $stored get $ids", ({ stored, ids }) => {
  expect(withRowIds(stored.map((id) => ({ id }))).map(({ id }) => id)).toEqual(ids);
});
