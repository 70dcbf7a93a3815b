import * as values from "./values";
import type { Save } from "../model/creature";
import {
  attackBonusFor,
  averageHitPoints,
  isAverageHitPoints,
  readHitDice,
  savesAtLevel,
} from "../model/hit-dice";
import { readAttacks, readDamages, type StatLineAttack } from "./attacks";
import { findLabels, normalizeText, type LabelledValue, type StatLinePart } from "./labels";

export interface StatLine {
  /** Blank when the text begins with the numbers. */
  name: string;
  /** Ascending. */
  armorClass: number;
  hitDice: string;
  hitPoints: number;
  /** False when the hit points are one creature's own, and not the average that a book gives beside the dice. */
  rollsHitPoints: boolean;
  attacks: StatLineAttack[];
  attackBonus: number;
  movement: number;
  saves: Record<Save, number>;
  morale: number;
  xp: number;
  /** The parts that the text did not give, and that have the usual values for its hit dice. */
  assumed: StatLinePart[];
}

export class UnreadableStatLine extends Error {
  constructor(
    readonly fault: "missing" | "unreadable" | "repeated",
    readonly part: StatLinePart,
    readonly text = "",
  ) {
    super(`${fault}: ${part}`);
  }
}

const LONGEST_NAME = 80;
const USUAL = { movement: 120, morale: 7, attack: { name: "", count: 1, damage: "1d6", note: "" } };

/** The first value of a part that can be read. One that is plainly labelled and cannot be read is a fault. */
function readPart<Value>(
  labels: LabelledValue[],
  part: StatLinePart,
  read: (text: string) => Value | null,
): Value | null {
  const candidates = labels.filter((label) => label.part === part);
  const ranked = [...candidates.filter(({ standsOut }) => standsOut), ...candidates];
  const value = ranked.map((label) => read(label.value)).find((each) => each !== null);
  const [first] = ranked;
  if (value === undefined && first?.standsOut) throw new UnreadableStatLine("unreadable", part, first.value);
  return value ?? null;
}

function fail(fault: "missing" | "repeated", part: StatLinePart): never {
  throw new UnreadableStatLine(fault, part);
}

function nameIn(preamble: string): string {
  const [line = ""] = preamble.split("\n");
  const [name = ""] = line.slice(0, LONGEST_NAME).split(/: | \(\d/);
  return name.replace(/^[\s#*•"]+|[\s:,;(|*."-]+$/g, "");
}

/** Reads an old-school stat line, or throws `UnreadableStatLine` naming the part at fault. */
export function readStatLine(pasted: string): StatLine {
  const text = normalizeText(pasted);
  const all = findLabels(text);
  // A name or a description may hold words like "attack"; the numbers start at the first label that has one.
  const start = all.findIndex(
    ({ value, part }) => /^[[+-]?\d/.test(value) || part === "armorClass" || part === "hitDice",
  );
  const labels = all.slice(Math.max(0, start));
  const read = <Value>(part: StatLinePart, reader: (text: string) => Value | null): Value | null =>
    readPart(labels, part, reader);
  const isRepeated = (part: StatLinePart): boolean =>
    labels.filter((label) => label.part === part && /^-?\d/.test(label.value)).length > 1;
  if (isRepeated("armorClass") && isRepeated("hitDice")) fail("repeated", "armorClass");

  const armorClass =
    read("ascending", values.readCount) ??
    read("armorClass", values.readArmorClass) ??
    fail("missing", "armorClass");
  const { dice: hitDice, points } = read("hitDice", values.readDiceAndPoints) ?? fail("missing", "hitDice");
  const dice = readHitDice(hitDice) ?? { count: 1, faces: 1, bonus: 0 };
  const damages = read("damage", readDamages) ?? [];
  const given = {
    hitPoints: points ?? read("hitPoints", values.readCount),
    attacks:
      read("attacks", (value) => readAttacks(value, damages)) ??
      (damages[0] ? readAttacks(String(damages.length), damages) : null),
    attackBonus: read("thac0", values.readThac0) ?? read("attackBonus", values.readAttackBonus),
    movement: read("movement", values.readMovement),
    saves: read("saves", values.readSaves),
    morale: read("morale", values.readMorale),
  };
  return {
    name: nameIn(text.slice(0, labels[0]?.at)),
    armorClass,
    hitDice,
    hitPoints: given.hitPoints ?? averageHitPoints(dice),
    rollsHitPoints: hitDice !== "" && (points ? isAverageHitPoints(points, dice) : given.hitPoints === null),
    attacks: given.attacks ?? [USUAL.attack],
    attackBonus: given.attackBonus ?? attackBonusFor(dice),
    movement: given.movement ?? USUAL.movement,
    saves:
      given.saves ?? savesAtLevel(dice.faces < 8 || (dice.count === 1 && dice.bonus < 0) ? 0 : dice.count),
    morale: given.morale ?? USUAL.morale,
    xp: read("xp", values.readXp) ?? 0,
    assumed: (Object.keys(given) as (keyof typeof given)[]).filter((part) => given[part] === null),
  };
}
