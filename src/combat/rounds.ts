import { asActingGM } from "../host/acting-gm";
import { recordRolls } from "../host/dice";
import { withCombatLock, withRequestLock } from "../host/locks";
import type { RoundProgress } from "../rules/combat/clock";
import { rollMissingDice, sortGroups } from "../rules/combat/initiative";
import { turnOrder } from "../rules/combat/reorder";
import { combatSeconds, movesClock, overlappingCombatSeconds } from "./clock";
import { isSurprised, takesTurn } from "./combatants";
import { emitCombatEvent } from "./events";
import { combatFlags, storedRoundOrder, type CombatFlags } from "./flags";
import { currentRoundOrder, newRoundOrder } from "./groups";
import { postInitiativeCard } from "./initiative-card";
import { advanceCombatTo, nobodyHasActed, storeRoundOrder } from "./turns";

/** What was so just before someone joined or left. */
export interface CombatantsChange {
  round: number;
  spent: RoundProgress;
  /** How far the combat had moved the clock. */
  fought: number;
  /** It was the turn of someone who has left. */
  vacated: boolean;
}

/** Any player can set the round, to any number. */
const MAX_SKIPPED_ROUNDS = 100;

function queueForActingGM(task: () => Promise<unknown>): void {
  void asActingGM(() => withCombatLock(task));
}

function exists(combat: Combat.Implementation): boolean {
  return game.combats.has(combat.id ?? "");
}

function openingFlags(combat: Combat.Implementation): CombatFlags {
  const surprised = combat.combatants.filter((each) => isSurprised(each, 1)).flatMap(({ id }) => id ?? []);
  const latest = Math.max(...game.combats.map((other) => combatFlags(other).begunAt ?? 0));
  return { begunAt: Math.max(Date.now(), latest + 1), surprised };
}

/** Forms the groups and rolls, unless the round is already under way: then the order being played is kept. */
async function regroup(combat: Combat.Implementation, round: number, justEntered: boolean): Promise<void> {
  if (!exists(combat)) return;
  const flags = { ...(combatFlags(combat).reached ? {} : openingFlags(combat)), reached: round };
  const isUnderWay = !nobodyHasActed(combat) || (!justEntered && storedRoundOrder(combat));
  if (round === combat.round && isUnderWay)
    return storeRoundOrder(combat, round, currentRoundOrder(combat), { flags });
  const { rolls, rollDie } = recordRolls();
  const order = newRoundOrder(combat, round);
  order.throws = await rollMissingDice(order, rollDie);
  order.groups = sortGroups(order);
  await storeRoundOrder(combat, round, order, { flags, restart: true });
  if (rolls.length > 0) await postInitiativeCard(combat, { round, rolls }, order);
}

async function openRound(combat: Combat.Implementation, justEntered: boolean): Promise<void> {
  const { round } = combat;
  const reached = combatFlags(combat).reached ?? 0;
  if (reached === 0) await emitCombatEvent("start", combat, 1);
  for (let next = Math.max(reached, round - MAX_SKIPPED_ROUNDS) + 1; next <= round; next++) {
    if (next > 1) {
      await emitCombatEvent("beforeRoundEnd", combat, next - 1);
      await emitCombatEvent("roundEnd", combat, next - 1);
    }
    await emitCombatEvent("roundStart", combat, next);
  }
  await withRequestLock(() => regroup(combat, round, justEntered));
  const isAllSurprise =
    combat.turns.some((each) => isSurprised(each)) && !combat.turns.some((each) => takesTurn(each, 1));
  if (exists(combat) && isAllSurprise) await advanceCombatTo(combat, { round: 2, turn: 0 });
}

async function storeCombatants(combat: Combat.Implementation, change?: CombatantsChange): Promise<void> {
  if (!exists(combat) || combat.round < 1) return;
  const order = currentRoundOrder(combat);
  const isAsStored =
    turnOrder(order.groups).join() === turnOrder(storedRoundOrder(combat)?.groups ?? []).join();
  if (change?.round === combat.round)
    await storeRoundOrder(combat, combat.round, { ...order, spent: change.spent });
  else if (!isAsStored) await storeRoundOrder(combat, combat.round, order);
}

/** Brings the stored order up to the round that the combat is in. Safe to call at any time, on any client. */
export function syncRoundOrder(combat: Combat.Implementation, justEntered: boolean): void {
  queueForActingGM(async () => {
    if (!exists(combat)) return;
    if (combat.round > (combatFlags(combat).reached ?? 0)) await openRound(combat, justEntered);
    else await withRequestLock(() => storeCombatants(combat));
  });
}

export function onCombatantsChanged(combat: Combat.Implementation, change: CombatantsChange): void {
  const { round, spent, fought: seconds, vacated } = change;
  queueForActingGM(async () => {
    await withRequestLock(() => storeCombatants(combat, change));
    if (!vacated || !exists(combat) || combat.turns.length === 0 || combat._source.round !== round) return;
    // The turn passes to the next in line. When there is none, the round is over.
    const next =
      spent.turn < combat.turns.length ? { round, turn: spent.turn } : { round: round + 1, turn: 0 };
    await advanceCombatTo(combat, next, seconds);
  });
}

export function onCombatDeleted(combat: Combat.Implementation): void {
  const heir = movesClock(combat) && game.combats.find((other) => other.round > 0 && movesClock(other));
  const handed = heir &&
    combat.round > 0 && { clockFrom: combatSeconds(heir), inherited: overlappingCombatSeconds(combat) };
  queueForActingGM(async () => {
    if (heir && handed) await heir.update({ flags: { lampbearer: handed } });
    if (combat.round < 1 && !combatFlags(combat).reached) return;
    await emitCombatEvent("beforeEnd", combat, combat.round);
    await emitCombatEvent("end", combat, combat.round);
  });
}
