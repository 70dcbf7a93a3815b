import { onCombatEvent } from "../../combat/events";
import { asActingGM, isActingGM } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { withDefeatLock } from "../../host/locks";
import { catchRefusal } from "../../host/refusal";
import { dropItem } from "../../inventory/set-down";
import { isDefeated } from "../../model/conditions";
import { isCreature, itemsOfType, type Creature } from "../../model/document-types";
import { tokenOf } from "../../party/location";
import { postTokenCard } from "../card";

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
async function syncDefeated(creature: Creature, changedBy: string): Promise<void> {
  const isOurJob = game.users.activeGM ? await isActingGM() : changedBy === game.user.id;
  if (isOurJob) await withDefeatLock(() => matchHitPoints(creature));
}

async function dropHeldLamps(creature: Creature, token: TokenDocument.Implementation): Promise<void> {
  const held = itemsOfType(creature, "lamp").filter(
    ({ system }) => system.carried === "held" && system.traits.portable && system.isBurning(),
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
async function dropLampsIfFallen(
  actor: unknown,
  standing?: TokenDocument.Implementation | null,
): Promise<void> {
  if (!isCreature(actor) || !isDefeated(actor)) return;
  const token = standing ?? tokenOf(actor);
  if (token) await withDefeatLock(() => dropHeldLamps(actor, token));
}

export function watchDefeat(): void {
  // An update's options travel with it, and nothing else tells healing from harm afterwards.
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    if (isCreature(actor)) Object.assign(options, { lampbearerHpBefore: actor.system.hp.value });
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const now: unknown = foundry.utils.getProperty(changes, "system.hp.value");
    const before: unknown = foundry.utils.getProperty(options, "lampbearerHpBefore");
    if (typeof now !== "number" || !isCreature(actor)) return;
    const isHurt = typeof before === "number" && now <= before;
    if (now === 0 || !isHurt) void syncDefeated(actor, userId);
  });
  Hooks.on("createActiveEffect", (effect) => {
    if (!effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return;
    void asActingGM(() => catchRefusal(() => dropLampsIfFallen(effect.parent)));
  });
  // For those who fell while no GM was there.
  onCombatEvent("roundStart", async (combat) => {
    for (const { actor, token } of combat.combatants) await dropLampsIfFallen(actor, token);
  });
}
