import { diceForRange } from "../model/damage";
import { withoutParentheses } from "./labels";

export interface StatLineAttack {
  /** Blank when the line gives only a number. */
  name: string;
  count: number;
  /** A dice formula; blank for an attack that only has an effect. */
  damage: string;
  /** What was written in its brackets. */
  note: string;
}

const BY_WEAPON = "1d6";

/** Null for dice that are written wrongly. */
function readDamage(text: string): string | null {
  const [, count, faces, bonus = ""] =
    /\b([1-9]\d?)?d([1-9]\d{0,2})( ?[+-] ?\d{1,2}(?![\dd]))?/i.exec(text) ?? [];
  if (faces) return `${count ?? 1}d${faces}${bonus.replaceAll(" ", "")}`;
  if (/\dd/i.test(text)) return null;
  const [, least, most] = /^(\d\d?) ?- ?(\d{1,3})\b/.exec(text) ?? [];
  if (least) return Number(most) > Number(least) ? diceForRange(Number(least), Number(most)) : null;
  return /^\d{1,3}(?= ?(hp|points?|damage|\+|$))/i.exec(text)?.[0] ?? (/weapon/i.test(text) ? BY_WEAPON : "");
}

function splitOutsideAsides(text: string, separator: RegExp): string[] {
  const cuts = [...withoutParentheses(text).matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, index) => text.slice(start, cuts[index]?.index).trim()).filter(Boolean);
}

function readAttack(text: string): StatLineAttack | null {
  const match =
    /^(?:([1-9]\d?)(?:\s?[×x*](?!\p{L}{2}))?(?: ?(?:-|to) ?\d+(?: ?[×x])?)?)? ?([^()]*)(?:\((.*)\))?[^(]*$/iu.exec(
      text,
    );
  if (!match) return null;
  const [, count, written = "", note = ""] = match;
  // "bite 1d6" has its dice outside any brackets.
  const [name = "", ...dice] = written.split(/ (?=\d*d\d)/i);
  const damage = readDamage(note || dice.join(" "));
  if (damage === null || !(name.trim() ? /^\p{L}/u.test(name) : count)) return null;
  return { name: name.trim(), count: Number(count ?? 1), damage, note };
}

/** `damages` is a separate "Damage 1-3/1-3/1-6", which has an entry for each blow or for each kind of attack. */
function withDamages(attacks: StatLineAttack[], damages: string[]): StatLineAttack[] {
  const [only] = attacks;
  if (only && attacks.length === 1 && damages.length === only.count && new Set(damages).size > 1) {
    return damages.map((damage) => ({ ...only, count: 1, damage }));
  }
  let blow = 0;
  return attacks.map((attack, index) => {
    const damage = damages[damages.length > attacks.length ? blow : index];
    blow += attack.count;
    return { ...attack, damage: damage ?? attack.damage };
  });
}

export function readDamages(text: string): string[] | null {
  const damages = splitOutsideAsides(text, /[/,]/g).map(readDamage);
  return damages.length > 0 && damages.every((damage) => damage !== null) ? damages : null;
}

export function readAttacks(text: string, damages: string[]): StatLineAttack[] | null {
  if (/^(none|nil|0|-)$/i.test(text)) return [];
  const [sentence = ""] = splitOutsideAsides(text.replace(/[[\]]/g, ""), /\. /g);
  const attacks = splitOutsideAsides(sentence, /[,;/+&]| (?:or|and) /gi).map(readAttack);
  if (attacks.length === 0 || !attacks.every((attack) => attack !== null)) return null;
  return withDamages(attacks, damages);
}
