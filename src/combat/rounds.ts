import * as v from "valibot";
import { asActingGM } from "../host/acting-gm";
import { recordRolls } from "../host/dice";
import { withCombatLock } from "../host/locks";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { requireGM } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { worldTime } from "../host/time";
import type { RoundProgress } from "../rules/combat/clock";
import { rollMissingDice, sortGroups } from "../rules/combat/initiative";
import { turnOrder } from "../rules/combat/reorder";
import { handClockTo, overlapping, steppedClock, syncClock } from "./clock";
import { isSurprised, takesTurn } from "./combatants";
import { emitCombatEvent } from "./events";
import { combatFlags, isUnopened, storedRoundOrder, type CombatFlags } from "./flags";
import { currentRoundOrder, newRoundOrder } from "./groups";
import { postInitiativeCard } from "./initiative-card";
import { advanceCombatTo, nobodyHasActed, storeRoundOrder, type CombatPosition } from "./turns";

/** What was so just before someone joined or left. */
export interface CombatantsChange {
  round: number;
  spent: RoundProgress;
  /** It was the turn of someone who has left. */
  vacated: boolean;
}

/** Any player can set the round, to any number. */
const MAX_SKIPPED_ROUNDS = 100;

/** One plan for a combat that is still there. */
function planFor(combat: Combat.Implementation, decide: (plan: Plan) => unknown): Promise<void> {
  return planAsActingGM((plan) => game.combats.has(combat.id ?? "") && decide(plan));
}

function openingFlags(combat: Combat.Implementation): CombatFlags {
  const surprised = combat.combatants.filter((each) => isSurprised(each, 1)).flatMap(({ id }) => id ?? []);
  const clock = steppedClock(combat, { time: worldTime(), seen: worldTime() });
  return { begunAt: clock.steppedAt, clock, surprised };
}

/** Lets other features act on the start of the combat, or on the end of the round before this one. */
async function announceRound(plan: Plan, combat: Combat.Implementation, round: number): Promise<void> {
  const { reached = 0, announced = reached } = combatFlags(combat);
  if (round <= Math.max(announced, reached)) return;
  if (round === 1) await emitCombatEvent("start", plan, combat, 1);
  else {
    await emitCombatEvent("beforeRoundEnd", plan, combat, round - 1);
    await emitCombatEvent("roundEnd", plan, combat, round - 1);
  }
  if (plan.steps.length > 0) plan.update(combat, { flags: { lampbearer: { announced: round } } });
}

/** Forms the groups and rolls, unless the round was played into with no GM: then the order being played is kept. */
async function regroup(
  plan: Plan,
  combat: Combat.Implementation,
  round: number,
  afterAbsence: boolean,
): Promise<void> {
  const { reached = 0 } = combatFlags(combat);
  if (round <= reached) return;
  const flags = { ...(reached ? {} : openingFlags(combat)), reached: round };
  if (afterAbsence && round === combat.round && !nobodyHasActed(combat))
    return storeRoundOrder(plan, combat, round, currentRoundOrder(combat), { flags });
  const { rolls, rollDie } = recordRolls();
  const order = newRoundOrder(combat, round);
  order.throws = await rollMissingDice(order, rollDie);
  order.groups = sortGroups(order);
  storeRoundOrder(plan, combat, round, order, { flags, restart: true });
  if (rolls.length > 0) await postInitiativeCard(plan, combat, { round, rolls }, order);
}

/** Each part is a plan of its own, because the groups are formed by the light that the one before leaves. */
async function openRound(combat: Combat.Implementation, afterAbsence: boolean): Promise<void> {
  const { round } = combat;
  const first = Math.max(combatFlags(combat).reached ?? 0, round - MAX_SKIPPED_ROUNDS) + 1;
  for (let next = first; next <= round; next++)
    await planFor(combat, (plan) => announceRound(plan, combat, next));
  await planFor(combat, (plan) => regroup(plan, combat, round, afterAbsence));
}

function skipSurpriseRound(plan: Plan, combat: Combat.Implementation): void {
  const isAllSurprise =
    combat.round === 1 &&
    combat.turns.some((each) => isSurprised(each)) &&
    !combat.turns.some((each) => takesTurn(each, 1));
  if (isAllSurprise && combatFlags(combat).reached === 1)
    advanceCombatTo(plan, combat, { round: 2, turn: 0 });
}

function storeCombatants(plan: Plan, combat: Combat.Implementation, change?: CombatantsChange): void {
  if (combat.round < 1) return;
  const order = currentRoundOrder(combat);
  const isAsStored =
    turnOrder(order.groups).join() === turnOrder(storedRoundOrder(combat)?.groups ?? []).join();
  if (change?.round === combat.round)
    storeRoundOrder(plan, combat, combat.round, { ...order, spent: change.spent });
  else if (!isAsStored) storeRoundOrder(plan, combat, combat.round, order);
}

const followed = new WeakSet<Combat.Implementation>();

/** Brings the stored order and the clock up to where the combat is. Safe to call at any time, on any client. */
export function syncCombat(combat: Combat.Implementation, cause: "turn" | "round" | "arrival"): void {
  const sync = async (): Promise<void> => {
    // A step that is made while the GM loads is heard before their arrival is.
    const afterAbsence = cause === "arrival" || !followed.has(combat);
    followed.add(combat);
    await syncClock(combat, afterAbsence);
    if (isUnopened(combat)) await openRound(combat, afterAbsence);
    else {
      await planFor(combat, (plan) => storeCombatants(plan, combat));
      if (cause !== "turn" && combat.round > 1)
        await planFor(combat, (plan) => emitCombatEvent("roundReentered", plan, combat, combat.round));
    }
    await planFor(combat, (plan) => skipSurpriseRound(plan, combat));
  };
  void asActingGM(() => withCombatLock(sync));
}

/** A step that arrives after its round has ended would land on that turn of another round. */
export function takeBackLateStep(combat: Combat.Implementation, before: CombatPosition): void {
  const { round, turn } = combat;
  if (round === before.round && turn === before.turn) return;
  const takeBack = (plan: Plan): unknown =>
    combat.round === round &&
    combat.turn === turn &&
    plan.update(combat, { ...before }, { options: { direction: 0 } });
  void asActingGM(() => withCombatLock(() => planFor(combat, takeBack)));
}

export function onCombatantsChanged(combat: Combat.Implementation, change: CombatantsChange): void {
  const { round, spent, vacated } = change;
  const follow = (plan: Plan): void => {
    storeCombatants(plan, combat, change);
    if (!vacated || combat.turns.length === 0 || combat._source.round !== round) return;
    // The turn passes to the next in line. When there is none, the round is over.
    advanceCombatTo(
      plan,
      combat,
      spent.turn < combat.turns.length ? { round, turn: spent.turn } : { round: round + 1, turn: 0 },
    );
  };
  void asActingGM(() => withCombatLock(() => planFor(combat, follow)));
}

/** Deletes a combat together with all that follows from its end. */
export const requestCombatEnd = defineGMRequest(
  "endCombat",
  v.object({ id: v.string() }),
  async (plan, { id }) => {
    requireGM(plan.user);
    const combat = game.combats.get(id);
    if (!combat) return;
    const [heir] = overlapping(combat);
    if (heir) handClockTo(plan, heir, combat);
    else await emitCombatEvent("beforeEnd", plan, combat, combat.round);
    await emitCombatEvent("end", plan, combat, combat.round);
    plan.add({ kind: "delete", uuid: combat.uuid, options: { lampbearerEnded: true } });
  },
);
