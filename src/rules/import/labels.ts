/** The ways that books name each part. The last only ends the part before it. */
const LABELS = {
  armorClass: String.raw`armou?r class|AC`,
  ascending: String.raw`AAC`,
  hitDice: String.raw`hit dice|hit die|HD`,
  hitPoints: String.raw`hit points|(?<!\d ?)hp|hp(?=:? ?\d)`,
  attackBonus: String.raw`attack bonus|AB`,
  attacks: String.raw`no\.? of attacks|# ?AT{1,2}|attacks?|atts?|atks?|AT(?=:? ?\d)`,
  damage: String.raw`damage(?:/attack)?|dmg|dam|DG|D(?=[: ]+(?:\d+[-d]\d|by ))`,
  thac0: String.raw`THAC[0Oø]`,
  movement: String.raw`movement|move|speed|MV`,
  saves: String.raw`saving throws?|save as|saves?|SV`,
  morale: String.raw`morale|ML`,
  xp: String.raw`CL/XP|XP`,
  other: String.raw`alignment|number appearing|no\.? appearing|no\.? enc|treasure(?: type)?|hoard class|special|AL|NA|TT`,
};

export type StatLinePart = keyof typeof LABELS;

/** A word that may be a label, and what follows it up to the next. */
export interface LabelledValue {
  part: StatLinePart;
  at: number;
  value: string;
  /** False for a word in the run of a sentence, such as "attacks" in a description. */
  standsOut: boolean;
}

const LONGEST_VALUE = 400;
const PARTS = Object.keys(LABELS) as StatLinePart[];
const LABEL = new RegExp(
  String.raw`(?<![\p{L}#/'-])(?:${PARTS.map((part) => `(${LABELS[part].replaceAll(" ", "\\s")})`).join("|")})(?!\p{L})`,
  "giu",
);

/** Undoes what typesetting and copying do to text. Line breaks stay, since a name ends at one. */
export function normalizeText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}]/gu, "")
    .replace(/[‘’′`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\*\*(\p{L}[^*\n]{0,30})\*\*/gu, "$1")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, "")
    .trim();
}

/** Blanks out asides, keeping every position, so that "(save or die)" starts no part. */
export function withoutParentheses(text: string): string {
  const blank = (aside: string): string =>
    /\bHD\b/i.test(aside) && /\bAC\b/i.test(aside) ? aside : "_".repeat(aside.length);
  return text.replace(/\([^()]*\)/g, blank).replace(/\([^()]*\)/g, blank);
}

export function findLabels(text: string): LabelledValue[] {
  const matches = [...withoutParentheses(text).matchAll(LABEL)];
  return matches.map((match, index) => {
    const [label, ...groups] = match;
    const start = match.index + label.length;
    const end = Math.min(matches[index + 1]?.index ?? text.length, start + LONGEST_VALUE);
    const [paragraph = ""] = text.slice(start, end).trimStart().split("\n\n");
    const before = text.slice(Math.max(0, match.index - 2), match.index).trim();
    return {
      part: PARTS[groups.findIndex(Boolean)] ?? "other",
      at: match.index,
      value: paragraph.replaceAll("\n", " ").replace(/^[\s:.=|]+(?<!\.(?=\d))|[\s,;.|•]+$/g, ""),
      standsOut: label === label.toUpperCase() || /^$|[,;|]$/.test(before) || /^\p{Lu}/u.test(label),
    };
  });
}
