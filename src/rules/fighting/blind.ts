import type { Side } from "../creature";
import type { RollDie } from "../dice";

/** A blind swing can go astray only when there is both a friend and a foe to mistake for each other. */
export function canHitWrongTarget(attacker: Side, inArc: readonly Side[]): boolean {
  return inArc.includes(attacker) && inArc.some((side) => side !== attacker);
}

/** Under harsh darkness, a bad enough miss strikes something else. */
export function isStrayBlow(hit: boolean, total: number): boolean {
  return !hit && total <= 0;
}

/** Rolls no die when there is no choice. */
export async function pickAtRandom<Each>(from: readonly Each[], rollDie: RollDie): Promise<Each | undefined> {
  return from.length > 1 ? from[(await rollDie(from.length)) - 1] : from[0];
}
