/** Each reader takes the text after a label, and gives null when it cannot tell what is meant. */
import { flipArmorClass, type Save } from "../model/creature";
import { readHitDice, savesAtLevel, savesFrom } from "../model/hit-dice";

const UNARMOURED = 10;

function within(value: number, least: number, most: number): number | null {
  return value >= least && value <= most ? value : null;
}

/** A whole number at the start, and not the start of a decimal, a range or a word. */
export function readCount(text: string): number | null {
  const [, digits] = /^(\d{1,3}(?:,\d{3})+|\d{1,9})(?![.,-]?\d|(?!hp)\p{L})/iu.exec(text) ?? [];
  return digits ? Number(digits.replaceAll(",", "")) : null;
}

/** Ascending. A lone number under 10 can only be descending, since nothing is easier to hit than the unarmoured. */
export function readArmorClass(text: string): number | null {
  const [, bracketed] = /^\[ ?(\d\d?) ?\]/.exec(text) ?? [];
  if (bracketed) return Number(bracketed);
  const [, first, second] = /^(-?\d\d?)(?![.,]?\d|\p{L})(?: ?\[([^\]]*))?/u.exec(text) ?? [];
  if (!first) return null;
  if (second === undefined) return Number(first) < UNARMOURED ? flipArmorClass(Number(first)) : Number(first);
  const pair = [Number(first), Number(second)] as const;
  // Books count from an unarmoured 9 or 10, so a true pair comes to 19 or 20.
  return within(pair[0] + pair[1], 19, 20) && Math.max(...pair);
}

/** Blank dice mean that the hit points are fixed, as in "HD 1hp". */
export function readDiceAndPoints(text: string): { dice: string; points: number | null } | null {
  const [, fixed] = /^([1-9]\d{0,3}) ?(?:hp|hit points?)/i.exec(text) ?? [];
  if (fixed) return { dice: "", points: Number(fixed) };
  const [written = ""] = /^[\d./⁄]*\d(?:d\d+)?(?: ?[+-] ?\d+)?\**/i.exec(text) ?? [];
  const rest = text.slice(written.length);
  const dice = readHitDice(written);
  // "3 to 5" and "3-5" leave the choice to the GM.
  const isRange =
    /^( ?(to|or) ?\d|[+-]|,\d|\p{L})/iu.test(rest) || (dice?.faces === 8 && -dice.bonus > dice.count);
  if (!dice || isRange) return null;
  const [, before, after] = /^ ?[([] ?(?:(\d{1,4}) ?(?:hp|[)\]])|hp:? ?(\d{1,4}))/i.exec(rest) ?? [];
  return { dice: written.replaceAll(" ", "").replace("⁄", "/"), points: Number(before ?? after) || null };
}

export function readAttackBonus(text: string): number | null {
  const [, bonus] = /^\[? ?([+-]?\d\d?)(?![.,]?\d|\p{L})/u.exec(text) ?? [];
  return bonus ? Number(bonus) : null;
}

export function readThac0(text: string): number | null {
  if (text.startsWith("[")) return readAttackBonus(text);
  const target = readCount(text);
  return target !== null && target <= 25 ? flipArmorClass(target) : null;
}

/** Feet a turn. Some books give tens of feet, as in "Move 9" and 12". */
export function readMovement(text: string): number | null {
  if (/^(none|nil|-)$/i.test(text)) return 0;
  const [, digits, unit = ""] =
    /^(?:(?:fly|swim)\w* )?(\d{1,3})(?![.,]?\d) ?(''|'|ft|feet|m\b)?/i.exec(text) ?? [];
  if (!digits) return null;
  const number = Number(digits);
  if (unit.toLowerCase() === "m") return Math.round(number / 0.3);
  return (unit === "" || unit === "''") && number < 30 ? number * 10 : number;
}

/** Five targets, one for all, or the level of the class that it saves as. */
export function readSaves(text: string): Record<Save, number> | null {
  const lettered = Array.from("DWPBS", (letter) =>
    new RegExp(String.raw`\b${letter}:? ?(\d\d?)\b`, "i").exec(text),
  );
  if (lettered.every(Boolean)) return savesFrom(lettered.map((match) => Number(match?.[1])));
  if (/^(as )?(NH|NM|normal (man|human))\b/i.test(text)) return savesAtLevel(0);
  const [, level] =
    /^(?:as )?(?:[FCTEDHM]|MU|fighter|cleric|thief|elf|dwarf|halfling|magic.user)[: ]*(\d\d?)\b(?![ ,]*\p{L} ?\d)/iu.exec(
      text,
    ) ?? [];
  if (level) return savesAtLevel(Number(level));
  const targets = /^\d\d?(?:[ ,/]+\d\d?)*\b/.exec(text)?.[0].split(/\D+/).map(Number) ?? [];
  return targets.length === 1 || targets.length === 5 ? savesFrom(targets) : null;
}

export function readMorale(text: string): number | null {
  return within(readCount(text) ?? 0, 2, 12);
}

/** "CL/XP 2/30" gives the challenge level first. */
export function readXp(text: string): number | null {
  return readCount(text.replace(/^\w{1,2}\//, ""));
}
