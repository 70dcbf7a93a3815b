/** Numbers the repeats of a paragraph, so that each can be told from the rest. */
function keyed(paragraphs: readonly string[]): Map<string, string> {
  const seen = new Map<string, number>();
  return new Map(
    paragraphs.map((paragraph) => {
      const repeat = seen.get(paragraph) ?? 0;
      seen.set(paragraph, repeat + 1);
      return [`${repeat} ${paragraph}`, paragraph];
    }),
  );
}

/** Makes my changes to `base` in their version of it. A paragraph that we both rewrote is kept twice, theirs first. */
export function mergeParagraphs(
  base: readonly string[],
  mine: readonly string[],
  theirs: readonly string[],
): string[] {
  const [inBase, inMine, inTheirs] = [keyed(base), keyed(mine), keyed(theirs)];
  const merged = [...inTheirs].filter(([key]) => inMine.has(key) || !inBase.has(key));
  // From the end, so that each new paragraph goes before the one that it precedes in my text.
  let before = merged.length;
  for (const [key, paragraph] of [...inMine].reverse()) {
    const at = merged.findIndex(([each]) => each === key);
    if (at >= 0) before = at;
    else if (!inBase.has(key)) merged.splice(before, 0, [key, paragraph]);
  }
  return merged.map(([, paragraph]) => paragraph);
}
