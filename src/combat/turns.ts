import type { Plan } from "../host/plan/plan";
import type { InitiativeGroup } from "../rules/combat/groups";
import { firstTurnTaken, turnOrder } from "../rules/combat/reorder";
import { joinedAfter, takesTurn } from "./combatants";
import { isUnopened, storedRoundOrder, type CombatFlags, type RoundOrder } from "./flags";

export interface CombatPosition {
  round: number;
  turn: number | null;
}

// A stored array is replaced whole, never changed, so it can key a cache.
const placesByOrder = new WeakMap<readonly InitiativeGroup[], Map<string | null, number>>();

/** After the order come those who are not in it yet, by their arrival, and then those who joined in a later round. */
function turnIndexOf(
  combatant: Combatant.Implementation,
  round: number,
  groups: readonly InitiativeGroup[] = [],
): number {
  const places = placesByOrder.get(groups) ?? new Map(turnOrder(groups).map((id, place) => [id, place]));
  placesByOrder.set(groups, places);
  const place = places.get(combatant.id);
  if (place !== undefined) return place;
  const all = combatant.parent?.combatants.contents ?? [];
  return places.size + all.indexOf(combatant) + (joinedAfter(combatant, round) ? all.length : 0);
}

function sortedCombatants(
  combat: Combat.Implementation,
  round: number,
  groups?: readonly InitiativeGroup[],
): Combatant.Implementation[] {
  return combat.combatants.contents.toSorted(
    (a, b) => turnIndexOf(a, round, groups) - turnIndexOf(b, round, groups),
  );
}

function whoTakesTurns(
  combat: Combat.Implementation,
  round: number,
  groups?: readonly InitiativeGroup[],
): boolean[] {
  return sortedCombatants(combat, round, groups).map((combatant) => takesTurn(combatant, round));
}

export function nobodyHasActed(combat: Combat.Implementation): boolean {
  return combat.turns.slice(0, combat.turn ?? 0).every((combatant) => !takesTurn(combatant, combat.round));
}

/** Where a step really ends: past the surprised, and by the order of the round that it enters. */
export function nextPlayableTurn(
  combat: Combat.Implementation,
  asked: CombatPosition,
  direction: 1 | -1,
): CombatPosition {
  const { round } = asked;
  if (round < 1 || asked.turn === null) return asked;
  // Foundry skips the fallen by the last round's order, which the GM's tab is about to replace.
  if (isUnopened(combat, round))
    return game.users.activeGM && round !== combat.round ? { round, turn: 0 } : asked;
  const groups = storedRoundOrder(combat, round)?.groups;
  const fromEdge = direction > 0 ? 0 : combat.turns.length - 1;
  const turn = firstTurnTaken(
    whoTakesTurns(combat, round, groups),
    round === combat.round ? asked.turn : fromEdge,
    direction,
  );
  if (turn !== null) return { round, turn };
  if (direction > 0) return nextPlayableTurn(combat, { round: round + 1, turn: 0 }, direction);
  return round > 1
    ? nextPlayableTurn(combat, { round: round - 1, turn: fromEdge }, direction)
    : { round: 0, turn: null };
}

/** Steps forward to a position, or to the first turn after it that somebody takes. */
export function advanceCombatTo(plan: Plan, combat: Combat.Implementation, to: CombatPosition): void {
  plan.update(combat, { ...to }, { options: { direction: 1 } });
}

/**
 * Stores a round's order in one write. If that gives the present turn to someone who takes none, or `restart`
 * asks for it, the same write moves on to the first who does.
 */
export function storeRoundOrder(
  plan: Plan,
  combat: Combat.Implementation,
  round: number,
  order: RoundOrder,
  { restart = false, flags = {} }: { restart?: boolean; flags?: CombatFlags } = {},
): void {
  const changes = { flags: { lampbearer: { ...flags, rounds: { [round]: order } } } };
  const from = restart ? 0 : (combat.turn ?? 0);
  const changesHands = restart || sortedCombatants(combat, round, order.groups)[from] !== combat.combatant;
  const isPlaying = round > 0 && round === combat.round;
  const turn =
    isPlaying && changesHands ? firstTurnTaken(whoTakesTurns(combat, round, order.groups), from, 1) : null;
  plan.update(combat, turn === null || turn === combat.turn ? changes : { ...changes, turn });
}

export function byStoredOrder(a: Combatant.Implementation, b: Combatant.Implementation): number {
  const groups = a.parent ? storedRoundOrder(a.parent)?.groups : undefined;
  const round = a.parent?.round ?? 0;
  return turnIndexOf(a, round, groups) - turnIndexOf(b, round, groups);
}
