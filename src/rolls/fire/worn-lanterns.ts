import { isSurprised } from "../../combat/combatants";
import { t } from "../../host/i18n";
import { withRequestLock } from "../../host/locks";
import { fromWorldUuid } from "../../host/world";
import { moveItem } from "../../inventory/move";
import { setDown } from "../../inventory/set-down";
import { addItem } from "../../inventory/stacks";
import { isDefeated } from "../../model/conditions";
import { isActorType, isCreature, itemsOfType, type Creature } from "../../model/document-types";
import { isWithinReach } from "../../model/walls";
import { isHidden } from "../../party/secrecy";
import { postTokenCard } from "../card";
import { tokenHarmFlags } from "../harm/flags";

/** As a combat starts, wearers who are not surprised put their lanterns out of harm's way. */
export async function setLanternsDown(combat: Combat.Implementation): Promise<void> {
  for (const combatant of combat.combatants) {
    const { token, actor } = combatant;
    if (!token || !isCreature(actor) || isDefeated(actor) || isSurprised(combatant, 1)) continue;
    // On the floor it would be hidden too, and stay so after its wearer was revealed.
    if (isHidden(token)) continue;
    const lanterns = itemsOfType(actor, "lamp").filter(
      ({ system }) =>
        system.traits.spillsOil && system.carried === "worn" && system.isBurning() && !system.keepWearing,
    );
    const lanternsDown: string[] = [];
    for (const lantern of lanterns) {
      lanternsDown.push((await setDown(lantern, token)).uuid);
      await token.update({ flags: { lampbearer: { lanternsDown } } });
      const story = [t("LAMPBEARER.Rolls.Fire.setDown", { name: token.name, lantern: lantern.name })];
      await postTokenCard(token, actor, { title: t("LAMPBEARER.Rolls.Fire.setDownTitle"), story });
    }
  }
}

function isLeftBy(owner: Creature, { actor }: TokenDocument.Implementation): boolean {
  return isActorType(actor, "floor") && actor.system.owner === owner.uuid;
}

/** Afterwards they wear them again, if they are on their feet and within reach. */
export function takeLanternsUp(combat: Combat.Implementation): Promise<void> {
  return withRequestLock(async () => {
    for (const { token, actor } of combat.combatants) {
      const floors = token ? tokenHarmFlags(token).lanternsDown : [];
      if (!token || floors.length === 0) continue;
      await token.update({ flags: { lampbearer: { lanternsDown: [] } } });
      if (!isCreature(actor) || isDefeated(actor)) continue;
      const lanterns = floors
        .map(fromWorldUuid)
        .filter((floor) => floor instanceof TokenDocument)
        .filter((floor) => isLeftBy(actor, floor) && isWithinReach(token, floor))
        .flatMap((floor) => itemsOfType(floor.actor, "lamp"))
        .filter(({ system }) => system.traits.spillsOil);
      // Straight to the belt: picking up would empty a hand for it.
      for (const lantern of lanterns) {
        await moveItem(lantern, { quantity: lantern.system.quantity, carried: "worn" }, (data) =>
          addItem(actor, data),
        );
      }
    }
  });
}
