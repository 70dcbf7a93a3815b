import { isDefeated } from "../../data/conditions";
import { isCreature, itemsOfType, type Creature } from "../../data/kinds";
import { isActingGM } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { tokenOf } from "../../host/world";
import { isPortable } from "../../rules/lamp";
import { dropItem } from "../items/floor";
import { postTokenCard } from "../rolls/card";

// Each step looks at what the last one left.
const queue = new foundry.utils.Semaphore(1);

async function matchHitPoints(creature: Creature): Promise<void> {
  const active = creature.system.hp.value === 0;
  if (active !== isDefeated(creature)) {
    await creature.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
  }
  if (active) return;
  // The tracker's own skull marks the combatant as well.
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  for (const each of combatants)
    if (each.defeated && each.actor === creature) await each.update({ defeated: false });
}

/** Marks a creature defeated at 0 hit points, and lifts the mark once it is healed. With no GM, whoever changed them does. */
export async function syncDefeated(creature: Creature, changedBy: string): Promise<void> {
  const isOurJob = game.users.activeGM ? await isActingGM() : changedBy === game.user.id;
  if (isOurJob) await queue.add(() => matchHitPoints(creature));
}

async function dropHeldLamps(creature: Creature, token: TokenDocument.Implementation): Promise<void> {
  const held = itemsOfType(creature, "lamp").filter(
    ({ system }) => system.carried === "held" && isPortable(system.kind) && system.isBurning(),
  );
  for (const lamp of held) {
    const floor = await dropItem(lamp, token);
    const burnsOn = itemsOfType(floor.actor, "lamp").some(({ system }) => system.isBurning());
    const words = { name: token.name, lamp: lamp.name };
    const story = [t(burnsOn ? "LAMPBEARER.Rolls.Fire.fellLit" : "LAMPBEARER.Rolls.Fire.fellOut", words)];
    await postTokenCard(token, creature, { title: t("LAMPBEARER.Rolls.Fire.fallTitle"), story });
  }
}

/** A fallen holder drops the lamp. For the acting GM's tab. */
export async function dropLampsIfFallen(
  actor: unknown,
  standing?: TokenDocument.Implementation | null,
): Promise<void> {
  if (!isCreature(actor) || !isDefeated(actor)) return;
  const token = standing ?? tokenOf(actor);
  if (token) await queue.add(() => dropHeldLamps(actor, token));
}
