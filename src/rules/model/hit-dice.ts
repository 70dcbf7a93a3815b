import type { Save } from "./creature";

interface HitDice {
  count: number;
  faces: number;
  bonus: number;
}

const MAX_DICE = 100;
export const INITIAL_HIT_POINTS = 4;

/** Reads "2", "1-1", "3+1*", "1/2", "½" and "2d6+1". Stars count special abilities and change no dice. */
export function readHitDice(text: string): HitDice | null {
  const plain = text.normalize("NFKC").replace(/[−–]/g, "-").replace(/[\s*]/g, "").toLowerCase();
  const [, divisor] = /^1[/⁄]([248])$/.exec(plain.replace(/^0?\.5$/, "1/2")) ?? [];
  if (divisor) return { count: 1, faces: 8 / Number(divisor), bonus: 0 };
  const [, count, faces = 8, bonus = 0] = /^([1-9]\d*)(?:d([1-9]\d?))?([+-]\d{1,3})?$/.exec(plain) ?? [];
  if (!count || Number(count) > MAX_DICE) return null;
  return { count: Number(count), faces: Number(faces), bonus: Number(bonus) };
}

export function hitDiceFormula({ count, faces, bonus }: HitDice): string {
  return `${count}d${faces}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

function meanOf({ count, faces, bonus }: HitDice): number {
  return Math.max(1, (count * (faces + 1)) / 2 + bonus);
}

export function averageHitPoints(dice: HitDice): number {
  return Math.floor(meanOf(dice));
}

/** Books round the average up or down. */
export function isAverageHitPoints(points: number, dice: HitDice): boolean {
  return Math.abs(points - meanOf(dice)) < 1;
}

/** Whether hit points of unknown origin only stand in for a roll: they were never set, or are near the average. */
export function standsForHitDice(points: number, dice: HitDice): boolean {
  return points === INITIAL_HIT_POINTS || Math.abs(points - meanOf(dice)) < 2;
}

/** One better for each die after the first, then for every second die after the seventh. "3+1" fights as 4. */
export function attackBonusFor({ count, bonus }: HitDice): number {
  const dice = bonus > 0 ? count + 1 : count;
  return dice <= 8 ? dice - 1 : Math.min(14, 7 + Math.floor((dice - 8) / 2));
}

/** Death, wands, paralysis, breath and spells: for an ordinary human, then for each three levels. */
const SAVE_BANDS = [
  [14, 15, 16, 17, 18],
  [12, 13, 14, 15, 16],
  [10, 11, 12, 13, 14],
  [8, 9, 10, 10, 12],
  [6, 7, 8, 8, 10],
  [4, 5, 6, 5, 8],
  [2, 3, 4, 3, 6],
  [2, 2, 2, 2, 4],
];

export function savesFrom(targets: readonly number[]): Record<Save, number> {
  const [death = 2, wands = death, paralysis = death, breath = death, spells = death] = targets;
  return { death, wands, paralysis, breath, spells };
}

export function savesAtLevel(level: number): Record<Save, number> {
  return savesFrom(SAVE_BANDS[Math.ceil(level / 3)] ?? []);
}
