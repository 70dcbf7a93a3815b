import { conditionsOf } from "../../data/conditions";
import { isCreature } from "../../data/kinds";
import { betweenRequests } from "../../host/relay";
import { everyActor } from "../../host/world";
import type { Moment } from "../../rules/fighting/due";
import { dueBlazes } from "../fire/blaze";
import { remove } from "../items/use-up";
import { afflict, afflictionsOf, endDueAfflictions, hasDueAfflictions } from "./afflictions";
import { sear } from "./glare";
import { presentMoment } from "./timing";

/** Whether `endWhatIsDue` has any work: cheap enough to ask at every tick of the clock. */
export function isAnythingDue(): boolean {
  const moment = presentMoment();
  return everyActor().some(
    (actor) => (isCreature(actor) && hasDueAfflictions(actor, moment)) || dueBlazes(actor, moment).length > 0,
  );
}

/** Ends the burning, dazzling and blazes whose time has come, on every scene. For the acting GM's tab. */
export function endWhatIsDue(ended?: Moment["ended"]): Promise<void> {
  return betweenRequests(async () => {
    const moment = presentMoment(ended);
    for (const actor of everyActor()) {
      if (isCreature(actor) && hasDueAfflictions(actor, moment)) await endDueAfflictions(actor, moment);
      for (const blaze of dueBlazes(actor, moment)) await remove(blaze);
    }
  });
}

/** Safe to run again for the same round. */
export async function endRound(combat: Combat.Implementation, round: number): Promise<void> {
  const ended = { fight: combat.id ?? "", round };
  await betweenRequests(async () => {
    for (const token of new Set(combat.combatants.contents.flatMap((each) => each.token ?? []))) {
      await sear(token, ended);
      const { actor } = token;
      if (!isCreature(actor) || !conditionsOf(actor).includes("burning")) continue;
      // Someone set burning from the token HUD burns once, now.
      const isTimed = afflictionsOf(actor).some(({ condition }) => condition === "burning");
      if (!isTimed) await afflict(actor, { condition: "burning", due: ended });
    }
  });
  await endWhatIsDue(ended);
}
