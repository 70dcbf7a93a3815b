import type { RollDie } from "../rules/dice";

export const rollDie: RollDie = async (faces) => (await new Roll(`1d${faces}`).evaluate()).total;

/** Rolls dice and keeps them, so that they can go on a card. */
export function recordRolls(): { rolls: Roll[]; rollDie: RollDie } {
  const rolls: Roll[] = [];
  const rollDie: RollDie = async (faces) => {
    const roll = await new Roll(`1d${faces}`).evaluate();
    rolls.push(roll);
    return roll.total;
  };
  return { rolls, rollDie };
}
