const DIE_SIZES = [2, 3, 4, 6, 8, 10, 12, 20];

export const DAMAGE_LIMITS = { dice: 100, number: 1000 };

/** Older books give the least and the most: "2-12" is 2d6, and "2-7" is 1d6+1. */
export function diceForRange(least: number, most: number): string {
  if (least === 1 || DIE_SIZES.includes(most / least)) return `${least}d${most / least}`;
  return `1d${most - least + 1}${least === 0 ? "-1" : `+${least - 1}`}`;
}

/** "1-8" and "1-8+1" hold a range, which a dice roller would take for a subtraction. Any other text is left as it is. */
export function rangeAsDice(damage: string): string {
  const [, least, most, bonus = ""] =
    /^\s*(\d{1,9})\s*(?:[-−–]|to)\s*(\d{1,9})\s*([+-]\s*\d{1,9})?\s*$/.exec(damage) ?? [];
  return Number(most) > Number(least)
    ? diceForRange(Number(least), Number(most)) + bonus.replace(/\s/g, "")
    : damage;
}

/** A sum with no dice in it, such as "8-1" or "1-4/1-4", is never what was meant. */
export function isSumWithoutDice(damage: string): boolean {
  return /^[^a-z]*\d\s*[-−–/][^a-z]*$/i.test(damage);
}

/** Dice whose count or faces are themselves worked out, as in "(1d100)d100", could come to anything. */
export function isExcessiveDamage(damage: string): boolean {
  const formula = damage.replace(/\[[^\]]*\]|\s/g, "");
  const counts = [...formula.matchAll(/(\d*)d\d/gi)].map(([, count]) => Number(count || 1));
  return (
    /\)d|(?<![a-z])d\(/i.test(formula) ||
    counts.reduce((sum, count) => sum + count, 0) > DAMAGE_LIMITS.dice ||
    (formula.match(/\d+/g) ?? []).some((digits) => Number(digits) > DAMAGE_LIMITS.number)
  );
}
