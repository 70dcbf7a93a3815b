const PERCENT_PER_SEGMENT = 2;
const MAX_PERCENT = 20;
const HOLY_WORD_PERCENT = 50;

/** The chance in a hundred that a deaf caster's spoken spell fails. */
export function miscastChance(segments: number, byHolyWord: boolean): number {
  return byHolyWord ? HOLY_WORD_PERCENT : Math.min(MAX_PERCENT, PERCENT_PER_SEGMENT * segments);
}
