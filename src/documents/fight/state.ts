import type { CombatFlags, RoundOrder } from "../../data/fight-flags";
import { options } from "../../host/options";
import { sideOfDisposition, type Side } from "../../rules/creature";
import { ROUND_START, secondsIntoRound } from "../../rules/initiative/clock";

export function combatFlags(combat: Combat.Implementation): CombatFlags {
  return combat.flags.lampbearer ?? {};
}

/** A round's own order or, if no GM was there to make one, the last before it. */
export function storedRoundOrder(
  combat: Combat.Implementation,
  round = combat.round,
): RoundOrder | undefined {
  const { rounds = {} } = combatFlags(combat);
  const own = rounds[round];
  if (own) return own;
  const earlier = Object.keys(rounds)
    .map(Number)
    .filter((each) => each > 0 && each < round);
  const last = rounds[Math.max(...earlier)];
  return last && { ...last, throws: [], spent: ROUND_START };
}

export function sideOfCombatant({ token, actor }: Combatant.Implementation): Side {
  return sideOfDisposition((token ?? actor?.prototypeToken)?.disposition ?? CONST.TOKEN_DISPOSITIONS.HOSTILE);
}

/** From the surprise roll until round 1 is over. */
export function isSurprised(combatant: Combatant.Implementation, round = combatant.parent?.round): boolean {
  if (!combatant.parent || (round ?? 0) > 1) return false;
  const { surprised, surprisedSides = [] } = combatFlags(combatant.parent);
  return surprised?.includes(combatant.id ?? "") ?? surprisedSides.includes(sideOfCombatant(combatant));
}

export function takesTurn(combatant: Combatant.Implementation, round: number): boolean {
  return !isSurprised(combatant, round) && !(combatant.isDefeated && combatant.parent?.settings.skipDefeated);
}

/** Of the combats that are running, only the oldest moves the clock. */
export function movesClock(combat: Combat.Implementation): boolean {
  const begun = (combat: Combat.Implementation): number => combatFlags(combat).begunAt ?? Infinity;
  return !game.combats.some((other) => other.round > 0 && begun(other) < begun(combat));
}

export function secondsThisRound(combat: Combat.Implementation, round: number, turn: number | null): number {
  const spent = storedRoundOrder(combat, round)?.spent ?? ROUND_START;
  return secondsIntoRound(turn ?? 0, combat.turns.length, options().roundSeconds, spent);
}

/** How far this combat has moved the clock by the start of a turn, the present one unless another is given. */
export function combatSeconds(
  combat: Combat.Implementation,
  round = combat.round,
  turn = combat.turn,
): number {
  if (round < 1 || !movesClock(combat)) return 0;
  const elapsed = (round - 1) * options().roundSeconds + secondsThisRound(combat, round, turn);
  return Math.max(0, elapsed - (combatFlags(combat).clockFrom ?? 0));
}

/** The same with the combats that it took the clock over from: overlapping combats are rounded up as one. */
export function overlappingCombatSeconds(combat: Combat.Implementation): number {
  return combatSeconds(combat) + (combatFlags(combat).inherited ?? 0);
}
