import type { CombatFlags } from "../../data/fight-flags";
import { asActingGM } from "../../host/acting-gm";
import { announceFight } from "../../host/fight-events";
import { attempt } from "../../host/refusal";
import { betweenRequests } from "../../host/relay";
import { turnOrder } from "../../rules/initiative/amend";
import type { Spent } from "../../rules/initiative/clock";
import { arrange, rollMissing } from "../../rules/initiative/contest";
import { diceCup, postDice } from "./dice-card";
import { freshRound, presentRound } from "./fighters";
import {
  flagsOf,
  isSurprised,
  keepsClock,
  secondsFought,
  secondsOfFighting,
  standingRound,
  takesTurn,
} from "./state";
import { nobodyHasActed, stepTo, storeRound } from "./turns";

/** What was so just before someone joined or left. */
export interface RosterChange {
  round: number;
  spent: Spent;
  /** How far the fight had moved the clock. */
  fought: number;
  /** It was the turn of someone who has left. */
  vacated: boolean;
}

/** Any player can set the round, to any number. */
const MOST_ROUNDS_MADE_UP = 100;

// Listeners to a fight make requests of their own, so these tasks cannot wait in the queue of requests.
const queue = new foundry.utils.Semaphore(1);

function conduct(task: () => Promise<unknown>): void {
  void asActingGM(() => queue.add(task));
}

function exists(combat: Combat.Implementation): boolean {
  return game.combats.has(combat.id ?? "");
}

/** A listener that fails must not leave the round without an order. */
async function announce(...event: Parameters<typeof announceFight>): Promise<void> {
  await attempt(() => announceFight(...event)).catch(reportError);
}

function openingFlags(combat: Combat.Implementation): CombatFlags {
  const surprised = combat.combatants.filter((each) => isSurprised(each, 1)).flatMap(({ id }) => id ?? []);
  const latest = Math.max(...game.combats.map((other) => flagsOf(other).begunAt ?? 0));
  return { begunAt: Math.max(Date.now(), latest + 1), surprised };
}

/** Forms the groups and rolls, unless the round is already under way: then the order being played is kept. */
async function regroup(combat: Combat.Implementation, round: number, justEntered: boolean): Promise<void> {
  if (!exists(combat)) return;
  const flags = { ...(flagsOf(combat).reached ? {} : openingFlags(combat)), reached: round };
  const isUnderWay = !nobodyHasActed(combat) || (!justEntered && standingRound(combat));
  if (round === combat.round && isUnderWay) return storeRound(combat, round, presentRound(combat), { flags });
  const { rolls, rollDie } = diceCup();
  const order = freshRound(combat, round);
  order.throws = await rollMissing(order, rollDie);
  order.groups = arrange(order);
  await storeRound(combat, round, order, { flags, restart: true });
  if (rolls.length > 0) await postDice(combat, { round, rolls }, order);
}

async function openRound(combat: Combat.Implementation, justEntered: boolean): Promise<void> {
  const { round } = combat;
  const reached = flagsOf(combat).reached ?? 0;
  if (reached === 0) await announce("start", combat, 1);
  for (let next = Math.max(reached, round - MOST_ROUNDS_MADE_UP) + 1; next <= round; next++) {
    if (next > 1) await announce("roundEnd", combat, next - 1);
    await announce("roundStart", combat, next);
  }
  await betweenRequests(() => regroup(combat, round, justEntered));
  const isAllSurprise =
    combat.turns.some((each) => isSurprised(each)) && !combat.turns.some((each) => takesTurn(each, 1));
  if (exists(combat) && isAllSurprise) await stepTo(combat, { round: 2, turn: 0 });
}

async function storeRoster(combat: Combat.Implementation, change?: RosterChange): Promise<void> {
  if (!exists(combat) || combat.round < 1) return;
  const order = presentRound(combat);
  const isAsStored = turnOrder(order.groups).join() === turnOrder(standingRound(combat)?.groups ?? []).join();
  if (change?.round === combat.round)
    await storeRound(combat, combat.round, { ...order, spent: change.spent });
  else if (!isAsStored) await storeRound(combat, combat.round, order);
}

/** Brings the stored order up to the round that the fight is in. Safe to call at any time, on any client. */
export function keepOrder(combat: Combat.Implementation, justEntered: boolean): void {
  conduct(async () => {
    if (!exists(combat)) return;
    if (combat.round > (flagsOf(combat).reached ?? 0)) await openRound(combat, justEntered);
    else await betweenRequests(() => storeRoster(combat));
  });
}

export function followRoster(combat: Combat.Implementation, change: RosterChange): void {
  const { round, spent, fought, vacated } = change;
  conduct(async () => {
    await betweenRequests(() => storeRoster(combat, change));
    if (!vacated || !exists(combat) || combat.turns.length === 0 || combat._source.round !== round) return;
    // The turn passes to the next in line. When there is none, the round is over.
    const next =
      spent.turn < combat.turns.length ? { round, turn: spent.turn } : { round: round + 1, turn: 0 };
    await stepTo(combat, next, fought);
  });
}

export function closeFight(combat: Combat.Implementation): void {
  const heir = keepsClock(combat) && game.combats.find((other) => other.round > 0 && keepsClock(other));
  const handed = heir &&
    combat.round > 0 && { clockFrom: secondsFought(heir), inherited: secondsOfFighting(combat) };
  conduct(async () => {
    if (heir && handed) await heir.update({ flags: { lampbearer: handed } });
    if (combat.round > 0 || flagsOf(combat).reached) await announce("end", combat, combat.round);
  });
}
