import { onCombatEvent } from "../../combat/events";
import { asActingGM } from "../../host/acting-gm";
import { withRequestLock } from "../../host/locks";
import { everyActor } from "../../host/world";
import { deleteItem } from "../../inventory/stacks";
import { conditionsOf } from "../../model/conditions";
import { isCreature, itemsOfType, type LampItem } from "../../model/document-types";
import { hasExpired, type ExpiryCheck } from "../../rules/rolls/expiry";
import { burningOilExpiry } from "./flags";
import { applySearing } from "./glare";
import {
  addTimedCondition,
  endExpiredConditions,
  expiryCheckNow,
  hasExpiredConditions,
  timedConditionsOf,
} from "./timed-conditions";

function expiredBurningOil(actor: Actor.Implementation, now: ExpiryCheck): LampItem[] {
  if (actor.type !== "floor") return [];
  return itemsOfType(actor, "lamp").filter((lamp) => {
    const goesOut = burningOilExpiry(lamp);
    return goesOut !== undefined && hasExpired(goesOut, now);
  });
}

/** Whether `endExpiredEffects` has any work: cheap enough to ask at every tick of the clock. */
function hasAnythingExpired(): boolean {
  const now = expiryCheckNow();
  return everyActor().some(
    (actor) =>
      (isCreature(actor) && hasExpiredConditions(actor, now)) || expiredBurningOil(actor, now).length > 0,
  );
}

/** Ends the burning, dazzling and burning oil whose time has come, on every scene. For the acting GM's tab. */
function endExpiredEffects(ended?: ExpiryCheck["ended"]): Promise<void> {
  return withRequestLock(async () => {
    const now = expiryCheckNow(ended);
    for (const actor of everyActor()) {
      if (isCreature(actor) && hasExpiredConditions(actor, now)) await endExpiredConditions(actor, now);
      for (const oil of expiredBurningOil(actor, now)) await deleteItem(oil);
    }
  });
}

/** Safe to run again for the same round. */
async function applyRoundEndEffects(combat: Combat.Implementation, round: number): Promise<void> {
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

export function watchExpiry(): void {
  const catchUp = (): void => {
    if (game.user.isActiveGM && hasAnythingExpired()) void asActingGM(() => endExpiredEffects());
  };
  Hooks.on("updateWorldTime", catchUp);
  Hooks.once("ready", catchUp);
  onCombatEvent("roundEnd", applyRoundEndEffects);
  onCombatEvent("end", () => endExpiredEffects());
}
