const PERCENT_A_SEGMENT = 2;
const MOST_PERCENT = 20;
const HOLY_WORD_PERCENT = 50;

/** The chance in a hundred that a deaf caster's spoken spell fails. */
export function miscastChance(segments: number, byHolyWord: boolean): number {
  return byHolyWord ? HOLY_WORD_PERCENT : Math.min(MOST_PERCENT, PERCENT_A_SEGMENT * segments);
}
