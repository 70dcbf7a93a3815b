import { Refusal, requireOwner } from "../host/refusal";
import type { Creature, LampItem, PhysicalItem } from "../model/document-types";
import { planAttack } from "./attack/plan";
import { planCast } from "./cast";
import { planCheck, type Check } from "./checks";
import { planThrow } from "./fire/plan";
import { rollContextOf, statusSelect, type RollChoices, type RollContext, type RollPlan } from "./plan";
import { planReaction } from "./reaction";
import { planSkill, type SkillChoice } from "./skill";

export type RollRequest =
  | Check
  | { kind: "attack"; weapon: Item.OfType<"weapon"> | LampItem }
  | { kind: "skill"; skill: SkillChoice }
  | { kind: "reaction" }
  | { kind: "cast"; spell: Item.OfType<"spell"> }
  | { kind: "throw"; item: PhysicalItem };

function planFor(context: RollContext, request: RollRequest): RollPlan {
  switch (request.kind) {
    case "attack":
      return planAttack(context, request.weapon);
    case "skill":
      return planSkill(context, request.skill);
    case "reaction":
      return planReaction(context);
    case "cast":
      return planCast(context, request.spell);
    case "throw":
      return planThrow(context, request.item);
    default:
      return planCheck(context, request);
  }
}

export function planRoll(creature: Creature, request: RollRequest, choices: RollChoices): RollPlan {
  requireOwner(creature, game.user);
  const context = rollContextOf(creature, choices);
  const plan = planFor(context, request);
  return context.token ? plan : { ...plan, selects: [statusSelect(context), ...(plan.selects ?? [])] };
}

/** Rolls by the light of this moment, whatever it was when the choices were made. */
export async function makeRoll(
  creature: Creature,
  request: RollRequest,
  choices: RollChoices,
): Promise<void> {
  const plan = planRoll(creature, request, choices);
  if (plan.forbidden) throw new Refusal(plan.forbidden);
  await plan.perform();
}
