import { onActingGMArrived } from "../../host/acting-gm";
import { t } from "../../host/i18n";
import { planAsUser } from "../../host/plan-as-user";
import type { Plan } from "../../host/plan/plan";
import { planAsActingGM } from "../../host/plan/runner";
import type { Step } from "../../host/plan/steps";
import { unfinishedPlanOf } from "../../host/plan/store";
import { catchRefusal } from "../../host/refusal";
import { everyActor } from "../../host/world";
import { planSetDown } from "../../inventory/set-down";
import { isDefeated } from "../../model/conditions";
import { isCreature, itemsOfType, type Creature, type LampItem } from "../../model/document-types";
import { combatantsInStartedCombats } from "../../model/tokens";
import { isInPlay, placeOf } from "../../party/location";
import { postTokenCard } from "../card";

export function planDefeated(plan: Plan, creature: Creature, active: boolean): void {
  if (active !== isDefeated(creature)) plan.setStatus(creature, CONFIG.specialStatusEffects.DEFEATED, active);
  if (active || !game.user.isGM) return;
  // The tracker's own skull marks the combatant as well.
  for (const each of game.combats.contents.flatMap((combat) => combat.combatants.contents)) {
    if (each.defeated && each.actor === creature) plan.update(each, { defeated: false });
  }
}

/** Follows hit points that were typed or set by a macro. With no GM, whoever changed them does. */
function syncDefeated(creature: Creature, changedBy: string): void {
  const user = game.users.get(changedBy);
  // A player's plan that has its own step for this would race the GM's tab to it.
  const steps = (user && !user.isGM && unfinishedPlanOf(user)?.steps) || [];
  if (hasFallen({ steps }, creature) !== isDefeated(creature) && creature.system.hp.value === 0) return;
  const decide = (plan: Plan): void => planDefeated(plan, creature, creature.system.hp.value === 0);
  if (game.users.activeGM) void planAsActingGM(decide);
  else if (changedBy === game.user.id) void catchRefusal(() => planAsUser(decide));
}

/** Whether it is defeated after the steps so far. */
function hasFallen({ steps }: Pick<Plan, "steps">, creature: Creature): boolean {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  return steps.reduce(
    (isDown, { write }) =>
      write.kind === "status" && write.uuid === creature.uuid && write.status === DEFEATED
        ? write.active
        : isDown,
    isDefeated(creature),
  );
}

/** Undo may come long after a drop, when the lamp has been picked up or other things need the floor's actor. */
function allowForLateUndo(drop: Step[], lamp: LampItem, floor: string): void {
  for (const step of drop) {
    // It comes back as it was before the plan, with any pip that the turn's die took.
    if (step.undo?.kind === "create")
      step.undo = { ...step.undo, data: { ...lamp.toObject(), _id: step.undo.data._id }, replaces: floor };
    if (step.write.kind === "create" && step.write.type === "Actor") delete step.undo;
  }
}

/** A fallen holder drops the lamp, and nobody tends the others any more. */
async function dropLampsIfFallen(plan: Plan, actor: unknown): Promise<void> {
  if (!isCreature(actor) || !hasFallen(plan, actor)) return;
  const token =
    combatantsInStartedCombats().find((each) => each.actor === actor && each.token && isInPlay(each.token))
      ?.token ?? placeOf(actor);
  for (const lamp of itemsOfType(actor, "lamp").filter(
    ({ system }) => system.traits.portable && system.isBurning(plan.time),
  )) {
    if (lamp.system.tended) plan.update(lamp, { system: { ...lamp.system.fuelSnapshot(), tended: false } });
    if (token && lamp.system.carried === "held") {
      const { length } = plan.steps;
      const { goesOut, floor } = await planSetDown(plan, lamp, token, { dropped: true });
      allowForLateUndo(plan.steps.slice(length), lamp, floor);
      const story = [
        t(goesOut ? "LAMPBEARER.Rolls.Fire.fellOut" : "LAMPBEARER.Rolls.Fire.fellLit", {
          name: token.name,
          lamp: lamp.name,
        }),
      ];
      await postTokenCard(plan, token, actor, { title: t("LAMPBEARER.Rolls.Fire.fallTitle"), story });
    }
  }
}

/** For those whom this very plan fells, so that taking it back gives them their lamps again. */
export async function dropLampsOfNewlyFallen(plan: Plan): Promise<void> {
  for (const actor of everyActor()) if (!isDefeated(actor)) await dropLampsIfFallen(plan, actor);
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
    if (now === 0 || !isHurt) syncDefeated(actor, userId);
  });
  Hooks.on("createActiveEffect", ({ statuses, parent }) => {
    if (statuses.has(CONFIG.specialStatusEffects.DEFEATED))
      void planAsActingGM((plan) => dropLampsIfFallen(plan, parent));
  });
  // For those who fell while no GM was there.
  onActingGMArrived(() =>
    planAsActingGM(async (plan) => {
      for (const actor of everyActor()) await dropLampsIfFallen(plan, actor);
    }),
  );
}
