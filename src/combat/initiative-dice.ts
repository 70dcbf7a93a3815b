import * as v from "valibot";
import { recordRolls } from "../host/dice";
import { t } from "../host/i18n";
import { notify, refuse, requireGM } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import {
  contestsOf,
  dieKeyOf,
  isInitiativeFace,
  rollMissingDice,
  type Initiative,
} from "../rules/combat/initiative";
import { groupOf, resortWaitingGroups } from "../rules/combat/reorder";
import { currentRoundOrder } from "./groups";
import { postInitiativeCard } from "./initiative-card";
import { nobodyHasActed, storeRoundOrder } from "./turns";

export function requireCombat(id: string): Combat.Implementation {
  return game.combats.get(id) ?? refuse("LAMPBEARER.Combat.Refusal.over");
}

function dieKeysOf({ groups, mode }: Initiative, combatants: string[]): Set<string | null> {
  return new Set(combatants.flatMap((id) => groupOf(groups, id) ?? []).map((group) => dieKeyOf(group, mode)));
}

const DiceChange = v.object({
  combat: v.string(),
  combatants: v.array(v.string()),
  /** A number is a die typed in; "roll" leaves dice that are already thrown. */
  change: v.union([v.picklist(["roll", "reroll", "clear"]), v.pipe(v.number(), v.finite())]),
});

/** Resolves to whether any of those combatants' groups had a die to change. */
const requestDiceChange = defineGMRequest("changeDice", DiceChange, async (plan, { change, ...asked }) => {
  requireGM(plan.user);
  if (typeof change === "number" && !isInitiativeFace(change))
    refuse("LAMPBEARER.Combat.Refusal.badDie", { die: change });
  const combat = requireCombat(asked.combat);
  const { round } = combat;
  const order = currentRoundOrder(combat);
  const rollers = dieKeysOf(order, asked.combatants);
  const chosen = contestsOf(order)
    .flat()
    .filter(({ roller, faces }) => rollers.has(roller) && (change !== "roll" || faces.length === 0))
    .map(({ roller }) => roller);
  if (chosen.length === 0) return false;
  const { rolls, rollDie } = recordRolls();
  order.throws = order.throws.filter(({ roller }) => !chosen.includes(roller));
  const before = { ...order };
  if (typeof change === "number") order.throws.push(...chosen.map((roller) => ({ roller, faces: [change] })));
  const restart = change !== "clear" && nobodyHasActed(combat);
  if (change !== "clear") {
    order.throws = await rollMissingDice(order, rollDie, ({ roller }) => chosen.includes(roller));
    order.groups = resortWaitingGroups(order, restart ? 0 : (combat.turn ?? 0) + 1);
  }
  storeRoundOrder(plan, combat, round, order, { restart });
  if (rolls.length > 0) await postInitiativeCard(plan, combat, { round, rolls }, order, before);
  return true;
});

/** Changes the dice of these combatants' sides or lamps for this round, and leaves every other die as it is. */
export async function changeInitiativeDice(
  combat: Combat.Implementation,
  combatants: string[],
  change: v.InferInput<typeof DiceChange>["change"],
): Promise<void> {
  const changed = await requestDiceChange({ combat: combat.id ?? "", combatants, change });
  if (changed || change === "clear") return;
  notify("info", t(change === "roll" ? "LAMPBEARER.Combat.allRolled" : "LAMPBEARER.Combat.noRival"));
}
