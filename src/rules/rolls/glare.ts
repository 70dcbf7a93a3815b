import type { CreatureInLight } from "../light/modifiers";

/** How many rounds each condition lasts after entering brilliant light. */
export const DAZZLE = [
  { condition: "blinded", rounds: 1 },
  { condition: "dazed", rounds: 3 },
] as const;

const BARE_SKIN = 10;

export function canBeDazzled(who: CreatureInLight): boolean {
  return who.sight !== "eyeless" && !who.shadedEyes;
}

/** Body armour, or a hide as good as some. A shield and quick feet are no cover. */
export function isArmored(armorClassLines: readonly { cause: string; value: number }[]): boolean {
  return armorClassLines.some(
    ({ cause, value }) =>
      cause === "armor" || ((cause === "natural" || cause === "typed") && value > BARE_SKIN),
  );
}

export function searingDice(round: number): string {
  return `${round}d6`;
}

/** The dice for some more rounds of searing. It stops counting once the least that they can do is enough. */
export function searingOver(
  rounds: number,
  roundsBefore: number,
  hitPoints: number,
): { dice: number; searedRounds: number } {
  let [dice, searedRounds] = [0, roundsBefore];
  while (searedRounds < roundsBefore + rounds && dice < hitPoints) dice += ++searedRounds;
  return { dice, searedRounds };
}
