import { recordRolls } from "../host/dice";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { worldTime } from "../host/time";
import { rollMissingDice, sortGroups } from "../rules/combat/initiative";
import { steppedClock } from "./clock";
import { isSurprised, takesTurn } from "./combatants";
import { emitCombatEvent } from "./events";
import { combatFlags, type CombatFlags } from "./flags";
import { currentRoundOrder, newRoundOrder } from "./groups";
import { postInitiativeCard } from "./initiative-card";
import { advanceCombatTo, nobodyHasActed, storeRoundOrder } from "./turns";

/** Any player can set the round, to any number. */
const MAX_SKIPPED_ROUNDS = 100;

/** One plan for a combat that is still there. */
export function planFor(combat: Combat.Implementation, decide: (plan: Plan) => unknown): Promise<void> {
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
export async function openRound(combat: Combat.Implementation, afterAbsence: boolean): Promise<void> {
  const { round } = combat;
  const first = Math.max(combatFlags(combat).reached ?? 0, round - MAX_SKIPPED_ROUNDS) + 1;
  for (let next = first; next <= round; next++)
    await planFor(combat, (plan) => announceRound(plan, combat, next));
  await planFor(combat, (plan) => regroup(plan, combat, round, afterAbsence));
}

export function skipSurpriseRound(plan: Plan, combat: Combat.Implementation): void {
  const isAllSurprise =
    combat.round === 1 &&
    combat.turns.some((each) => isSurprised(each)) &&
    !combat.turns.some((each) => takesTurn(each, 1));
  if (isAllSurprise && combatFlags(combat).reached === 1)
    advanceCombatTo(plan, combat, { round: 2, turn: 0 });
}
