import { documentId } from "../host/ids";
import type { Plan } from "../host/plan/plan";
import { CONDITIONS, type Condition } from "../rules/model/creature";

/** "blind" is Foundry's own id, which also takes the token's sight away. */
function statusId(condition: Condition): string {
  return condition === "blinded" ? "blind" : condition;
}

const STATUS_ICONS = {
  dead: "systems/lampbearer/icons/death-skull.svg",
  invisible: "systems/lampbearer/icons/invisible.svg",
  blind: "systems/lampbearer/icons/blindfold.svg",
  deaf: "systems/lampbearer/icons/hearing-disabled.svg",
  dazed: "systems/lampbearer/icons/knocked-out-stars.svg",
  horrified: "systems/lampbearer/icons/screaming.svg",
  hallucinating: "systems/lampbearer/icons/psychic-waves.svg",
  burning: "systems/lampbearer/icons/flame.svg",
};

export function registerConditions(): void {
  CONFIG.statusEffects = Object.entries(STATUS_ICONS).map(([id, img]) => ({
    id,
    // A fixed id keeps two clients from adding one condition twice.
    _id: documentId(`status-${id}`),
    name: `LAMPBEARER.Model.Condition.${id}`,
    img,
  }));
}

export function conditionsOf(actor: Actor.Implementation): Condition[] {
  return CONDITIONS.filter((condition) => actor.statuses.has(statusId(condition)));
}

export function setCondition(
  plan: Plan,
  actor: Actor.Implementation,
  condition: Condition,
  active: boolean,
): void {
  plan.setStatus(actor, statusId(condition), active);
}

export function isDefeated(actor: Actor.Implementation): boolean {
  return actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
}
