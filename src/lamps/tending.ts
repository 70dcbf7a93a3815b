import { planAsActingGM } from "../host/plan/runner";
import { everyActor } from "../host/world";
import { isActorType, itemsOfType } from "../model/document-types";
import { tendsLamps } from "../model/lamp-data";

/** When a monster falls or joins the party, its lamps start to burn down: those it carries, and those it set down. */
export function stopTending(monster: unknown): void {
  if (!isActorType(monster, "monster") || tendsLamps(monster)) return;
  void planAsActingGM((plan) => {
    const floors = everyActor().filter(
      (each) => isActorType(each, "floor") && each.system.owner === monster.uuid,
    );
    for (const lamp of [monster, ...floors].flatMap((actor) => itemsOfType(actor, "lamp"))) {
      const { system } = lamp;
      if (system.tended)
        plan.update(lamp, { system: { ...(system.lit && system.fuelSnapshot()), tended: false } });
    }
  });
}
