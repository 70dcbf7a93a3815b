import { rollFormula } from "../host/dice";
import { sumOf, type Modifier } from "../rules/light/modifiers";

export interface RollResult {
  roll: Roll;
  dice: string;
  /** What the dice showed. */
  natural: number;
  modifiers: readonly Modifier[];
  total: number;
}

export function formulaOf(dice: string, modifiers: readonly Modifier[]): string {
  const sum = sumOf(modifiers);
  return sum === 0 ? dice : `${dice} ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}`;
}

export async function rollWithModifiers(
  dice: string,
  modifiers: readonly Modifier[] = [],
): Promise<RollResult> {
  const roll = await rollFormula(formulaOf(dice, modifiers));
  const total = Math.floor(roll.total);
  return { roll, dice, natural: total - sumOf(modifiers), modifiers, total };
}
