import type { Creature, Lamp, Thing } from "../../data/kinds";
import { Refusal, requireOwner } from "../../host/refusal";
import type { Skill } from "../../rules/creature";
import { planThrow } from "../fire/plan";
import { planAttack } from "./attack/plan";
import { planCast } from "./cast";
import { planCheck, type Check } from "./checks";
import { rollerOf, statusPicker, type Choices, type Plan, type Roller } from "./plan";
import { planReaction } from "./reaction";
import { planSkill } from "./skill";

export type RollRequest =
  | Check
  | { kind: "attack"; weapon: Item.OfType<"weapon"> | Lamp }
  | { kind: "skill"; skill: Skill | number }
  | { kind: "reaction" }
  | { kind: "cast"; spell: Item.OfType<"spell"> }
  | { kind: "throw"; item: Thing };

function planFor(roller: Roller, request: RollRequest): Plan {
  switch (request.kind) {
    case "attack":
      return planAttack(roller, request.weapon);
    case "skill":
      return planSkill(roller, request.skill);
    case "reaction":
      return planReaction(roller);
    case "cast":
      return planCast(roller, request.spell);
    case "throw":
      return planThrow(roller, request.item);
    default:
      return planCheck(roller, request);
  }
}

export function planRoll(creature: Creature, request: RollRequest, choices: Choices): Plan {
  requireOwner(creature, game.user);
  const roller = rollerOf(creature, choices);
  const plan = planFor(roller, request);
  return roller.token ? plan : { ...plan, pickers: [statusPicker(roller), ...(plan.pickers ?? [])] };
}

/** Rolls by the light of this moment, whatever it was when the choices were made. */
export async function makeRoll(creature: Creature, request: RollRequest, choices: Choices): Promise<void> {
  const plan = planRoll(creature, request, choices);
  if (plan.forbidden) throw new Refusal(plan.forbidden);
  await plan.perform();
}
