import type { RollDie } from "../rules/dice";

export const rollDie: RollDie = async (faces) => (await new Roll(`1d${faces}`).evaluate()).total;
