import * as v from "valibot";
import { notify, refuse, requireGM } from "../../host/refusal";
import { t } from "../../host/i18n";
import { defineRequest } from "../../host/relay";
import { groupOf, rearrange } from "../../rules/initiative/amend";
import { rivalries, rollerOf, rollMissing, type Contest } from "../../rules/initiative/contest";
import { diceCup, postDice } from "./dice-card";
import { presentRound } from "./fighters";
import { nobodyHasActed, storeRound } from "./turns";

export function fightById(id: string): Combat.Implementation {
  return game.combats.get(id) ?? refuse("LAMPBEARER.Tracker.Refusal.over");
}

function rollersOf({ groups, mode }: Contest, combatants: string[]): Set<string | null> {
  return new Set(combatants.flatMap((id) => groupOf(groups, id) ?? []).map((group) => rollerOf(group, mode)));
}

const DiceChange = v.object({
  combat: v.string(),
  combatants: v.array(v.string()),
  /** A number is a die typed in; "roll" leaves dice that are already thrown. */
  change: v.union([v.picklist(["roll", "reroll", "clear"]), v.pipe(v.number(), v.finite())]),
});

/** Resolves to whether any of those combatants' groups had a die to change. */
const requestDiceChange = defineRequest("changeDice", DiceChange, async ({ change, ...asked }, sender) => {
  requireGM(sender);
  const combat = fightById(asked.combat);
  const { round } = combat;
  const order = presentRound(combat);
  const rollers = rollersOf(order, asked.combatants);
  const chosen = rivalries(order)
    .flat()
    .filter(({ roller, faces }) => rollers.has(roller) && (change !== "roll" || faces.length === 0))
    .map(({ roller }) => roller);
  if (chosen.length === 0) return false;
  const { rolls, rollDie } = diceCup();
  order.throws = order.throws.filter(({ roller }) => !chosen.includes(roller));
  const before = { ...order };
  if (typeof change === "number") order.throws.push(...chosen.map((roller) => ({ roller, faces: [change] })));
  const restart = change !== "clear" && nobodyHasActed(combat);
  if (change !== "clear") {
    order.throws = await rollMissing(order, rollDie, ({ roller }) => chosen.includes(roller));
    order.groups = rearrange(order, restart ? 0 : (combat.turn ?? 0));
  }
  await storeRound(combat, round, order, { restart });
  if (rolls.length > 0) await postDice(combat, { round, rolls }, order, before);
  return true;
});

/** Changes the dice of these combatants' sides or lamps for this round, and leaves every other die as it is. */
export async function changeDice(
  combat: Combat.Implementation,
  combatants: string[],
  change: v.InferInput<typeof DiceChange>["change"],
): Promise<void> {
  const changed = await requestDiceChange({ combat: combat.id ?? "", combatants, change });
  if (changed || change === "clear") return;
  notify("info", t(change === "roll" ? "LAMPBEARER.Tracker.allRolled" : "LAMPBEARER.Tracker.noRival"));
}
