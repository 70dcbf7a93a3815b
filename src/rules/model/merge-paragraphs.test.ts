import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeParagraphs } from "./merge-paragraphs";

// A letter is a paragraph.
test.each([
  ["both add at the end", "a", "am", "at", "atm"],
  ["both start from nothing", "", "mn", "t", "tmn"],
  ["each rewrites another", "abc", "Abc", "abC", "AbC"],
  ["both rewrite one", "abc", "amc", "atc", "atmc"],
  ["each deletes another", "abc", "bc", "ab", "b"],
  ["they delete what I rewrite", "abc", "aBc", "ac", "aBc"],
  ["both add the same", "a", "ax", "ax", "ax"],
  ["one is repeated", "a-b", "a-b-m", "ta-b", "ta-b-m"],
])("%s", (_case, base, mine, theirs, merged) => {
  expect(mergeParagraphs([...base], [...mine], [...theirs]).join("")).toBe(merged);
});

test("no new paragraph is lost", () => {
  const text = fc.array(fc.constantFrom(..."abcdef"));
  const keepsAll = fc.property(text, text, text, (base, mine, theirs) => {
    const added = [...mine, ...theirs].filter((paragraph) => !base.includes(paragraph));
    expect(mergeParagraphs(base, mine, theirs)).toEqual(expect.arrayContaining(added));
  });
  fc.assert(keepsAll, { seed: 1 });
});
