import { expect, test } from "vitest";
import { loadPackage } from "../stand-in/server/package";

test("each table has one result for every roll of its dice", async () => {
  const { packs } = await loadPackage();
  for (const { name, formula, results } of packs.tables) {
    const [count, faces] = formula.split("d").map(Number);
    const span = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
    expect(
      results.flatMap(({ range }) => span(...range)),
      name,
    ).toEqual(span(count, count * faces));
  }
});
