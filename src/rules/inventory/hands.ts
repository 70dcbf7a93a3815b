export const HANDS = 2;

interface InHand {
  hands: number;
  /** The lowest is put away first; `Infinity` never is. */
  keep: number;
}

/** What to put away to free this many hands, or null if that cannot be done. */
export function whatToPutAway<Held extends InHand>(
  held: readonly Held[],
  handsNeeded: number,
): Held[] | null {
  let over = held.reduce((sum, { hands }) => sum + hands, handsNeeded) - HANDS;
  const away: Held[] = [];
  for (const each of held.toSorted((a, b) => a.keep - b.keep)) {
    if (over <= 0 || each.keep === Infinity) break;
    if (each.hands > 0) away.push(each);
    over -= each.hands;
  }
  return handsNeeded > 0 && over > 0 ? null : away;
}
