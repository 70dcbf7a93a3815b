import { conditionsOf } from "../../data/conditions";
import { isCreature } from "../../data/kinds";
import { withRequestLock } from "../../host/relay";
import { everyActor } from "../../host/world";
import type { ExpiryCheck } from "../../rules/fighting/due";
import { expiredBurningOil } from "../fire/blaze";
import { deleteItem } from "../items/use-up";
import {
  addTimedCondition,
  timedConditionsOf,
  endExpiredConditions,
  hasExpiredConditions,
} from "./afflictions";
import { applySearing } from "./glare";
import { expiryCheckNow } from "./timing";

/** Whether `endWhatIsDue` has any work: cheap enough to ask at every tick of the clock. */
export function hasAnythingExpired(): boolean {
  const now = expiryCheckNow();
  return everyActor().some(
    (actor) =>
      (isCreature(actor) && hasExpiredConditions(actor, now)) || expiredBurningOil(actor, now).length > 0,
  );
}

/** Ends the burning, dazzling and blazes whose time has come, on every scene. For the acting GM's tab. */
export function endExpiredEffects(ended?: ExpiryCheck["ended"]): Promise<void> {
  return withRequestLock(async () => {
    const now = expiryCheckNow(ended);
    for (const actor of everyActor()) {
      if (isCreature(actor) && hasExpiredConditions(actor, now)) await endExpiredConditions(actor, now);
      for (const oil of expiredBurningOil(actor, now)) await deleteItem(oil);
    }
  });
}

/** Safe to run again for the same round. */
export async function applyRoundEndEffects(combat: Combat.Implementation, round: number): Promise<void> {
  const ended = { fight: combat.id ?? "", round };
  await withRequestLock(async () => {
    for (const token of new Set(combat.combatants.contents.flatMap((each) => each.token ?? []))) {
      await applySearing(token, ended);
      const { actor } = token;
      if (!isCreature(actor) || !conditionsOf(actor).includes("burning")) continue;
      // Someone set burning from the token HUD burns once, now.
      const isTimed = timedConditionsOf(actor).some(({ condition }) => condition === "burning");
      if (!isTimed) await addTimedCondition(actor, { condition: "burning", due: ended });
    }
  });
  await endExpiredEffects(ended);
}
