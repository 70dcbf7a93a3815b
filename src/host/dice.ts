import type { RollDie } from "../rules/dice";

/** Every die is rolled here, through Foundry's own `Roll`. `data` fills in the formula's `@` references. */
export function rollFormula(
  formula: string,
  data: Record<string, number> = {},
): Promise<Roll.Evaluated<Roll>> {
  // Foundry's types make a roll with data a different type from one without.
  return (new Roll(formula, data) as Roll).evaluate();
}

export const rollDie: RollDie = async (faces) => (await rollFormula(`1d${faces}`)).total;

/** A `rollDie` that keeps its rolls, so that they can go on a card. */
export function recordRolls(): { rolls: Roll[]; rollDie: RollDie } {
  const rolls: Roll[] = [];
  const rollAndKeep: RollDie = async (faces) => {
    const roll = await rollFormula(`1d${faces}`);
    rolls.push(roll);
    return roll.total;
  };
  return { rolls, rollDie: rollAndKeep };
}
