import { isSurprised } from "../../combat/combatants";
import { t } from "../../host/i18n";
import type { Plan } from "../../host/plan/plan";
import { fromWorldUuid } from "../../host/world";
import { moveItem } from "../../inventory/move";
import { planSetDown } from "../../inventory/set-down";
import { planAddItem } from "../../inventory/stacks";
import { isHidden } from "../../light/secrecy";
import { isDefeated } from "../../model/conditions";
import { isActorType, isCreature, itemsOfType, type Creature } from "../../model/document-types";
import { isWithinReach } from "../../model/walls";
import { postTokenCard } from "../card";
import { tokenHarmFlags } from "../harm/flags";

/** As a combat starts, wearers who are not surprised put their lanterns out of harm's way. */
export async function setLanternsDown(plan: Plan, combat: Combat.Implementation): Promise<void> {
  for (const combatant of combat.combatants) {
    const { token, actor } = combatant;
    if (!token || !isCreature(actor) || isDefeated(actor) || isSurprised(combatant, 1)) continue;
    // One who is lying in wait does not show themselves by it.
    if (isHidden(token)) continue;
    const lanterns = itemsOfType(actor, "lamp").filter(
      ({ system }) =>
        system.traits.spillsOil && system.carried === "worn" && system.isBurning() && !system.keepWearing,
    );
    const lanternsDown: string[] = [];
    for (const lantern of lanterns) {
      lanternsDown.push((await planSetDown(plan, lantern, token, { dropped: false })).floor);
      const story = [t("LAMPBEARER.Rolls.Fire.setDown", { name: token.name, lantern: lantern.name })];
      await postTokenCard(plan, token, actor, { title: t("LAMPBEARER.Rolls.Fire.setDownTitle"), story });
    }
    if (lanternsDown.length > 0) plan.update(token, { flags: { lampbearer: { lanternsDown } } });
  }
}

function isLeftBy(owner: Creature, { actor }: TokenDocument.Implementation): boolean {
  return isActorType(actor, "floor") && actor.system.owner === owner.uuid;
}

/** Afterwards they wear them again, if they are on their feet and within reach. */
export function takeLanternsUp(plan: Plan, combat: Combat.Implementation): void {
  for (const token of new Set(combat.combatants.contents.flatMap((each) => each.token ?? []))) {
    const { actor } = token;
    const floors = tokenHarmFlags(token).lanternsDown;
    if (floors.length === 0) continue;
    plan.update(token, { flags: { lampbearer: { lanternsDown: [] } } });
    if (!isCreature(actor) || isDefeated(actor)) continue;
    const lanterns = floors
      .map(fromWorldUuid)
      .filter((floor) => floor instanceof TokenDocument)
      .filter((floor) => isLeftBy(actor, floor) && isWithinReach(token, floor))
      .flatMap((floor) => itemsOfType(floor.actor, "lamp"))
      .filter(({ system }) => system.traits.spillsOil);
    // Straight to the belt: picking up would empty a hand for it.
    for (const lantern of lanterns) {
      moveItem(plan, lantern, { system: { quantity: lantern.system.quantity, carried: "worn" } }, (data) =>
        planAddItem(plan, actor, data),
      );
    }
  }
}
