/** Combatants, lights and dice for the tests beside this file. */
import type { RollDie } from "../dice";
import type { Side } from "../model/creature";
import type { CombatantInput, HeldLight } from "./groups";

export function lamp(holder: string, side: Side, strength: number, more: Partial<HeldLight> = {}): HeldLight {
  return { id: `${holder}'s ${strength}`, holder, side, handSet: false, strength, litAt: 0, ...more };
}

export function fighter(
  name: string,
  side: Side,
  lights: HeldLight[] = [],
  more: Partial<CombatantInput> = {},
): CombatantInput {
  const reachedBy = lights.map((light) => ({ light, declared: false }));
  const traits = { eyeless: false, defeated: false, inOpenLight: false };
  return { id: name, name, token: name, actor: name, side, reachedBy, ...traits, ...more };
}

/** Takes each face from the list, which so shows how many were rolled. */
export function loaded(faces: number[]): RollDie {
  return async () => {
    const face = faces.shift();
    if (face === undefined) throw new Error("One die too many was rolled.");
    return face;
  };
}
