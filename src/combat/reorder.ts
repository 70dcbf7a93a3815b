import * as v from "valibot";
import type { Plan } from "../host/plan/plan";
import { refuse } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { completeGroupOrder, type InitiativeGroup } from "../rules/combat/groups";
import { delayMember, groupOf, movedBeside, moveMember } from "../rules/combat/reorder";
import { creatureOf, holderToken, mayOrderGroup } from "./combatants";
import type { RoundOrder } from "./flags";
import { combatantInputOf, currentRoundOrder } from "./groups";
import { requireCombat } from "./initiative-dice";
import { storeRoundOrder } from "./turns";

const CombatantRef = v.object({ combat: v.string(), round: v.number(), id: v.string() });

function refOf({ id, parent }: Combatant.Implementation): v.InferInput<typeof CombatantRef> {
  return { combat: parent?.id ?? "", round: parent?.round ?? 0, id: id ?? "" };
}

/** A request that arrives after its round has ended must not change the next one. */
function roundAskedOf(request: v.InferOutput<typeof CombatantRef>): {
  combat: Combat.Implementation;
  order: RoundOrder;
} {
  const combat = requireCombat(request.combat);
  if (combat.round !== request.round) refuse("LAMPBEARER.Combat.Refusal.roundOver");
  return { combat, order: currentRoundOrder(combat) };
}

function combatantIn(combat: Combat.Implementation, id: string): Combatant.Implementation {
  return combat.combatants.get(id) ?? refuse("LAMPBEARER.Combat.Refusal.left");
}

const requestDelay = defineGMRequest("delay", CombatantRef, (plan, request) => {
  const sender = plan.user;
  const { combat, order } = roundAskedOf(request);
  const isTheirs = sender.isGM || combatantIn(combat, request.id).testUserPermission(sender, "OWNER");
  if (!isTheirs) refuse("LAMPBEARER.Host.Refusal.notYours");
  if (combat.round < 1) refuse("LAMPBEARER.Combat.Refusal.notBegun");
  const groups =
    delayMember(order.groups, combat.turn ?? 0, request.id) ?? refuse("LAMPBEARER.Combat.Refusal.acted");
  storeRoundOrder(plan, combat, combat.round, { ...order, groups });
});

/** Puts off a turn until the end of its group, for this round only. */
export function delayTurn(combatant: Combatant.Implementation): Promise<void> {
  return requestDelay(refOf(combatant));
}

const Move = v.object({ ...CombatantRef.entries, beside: v.string(), after: v.boolean() });

/** The same move in the holder's lasting order, which so keeps absent friends and takes in no delays. */
function rememberMove(
  plan: Plan,
  combat: Combat.Implementation,
  group: InitiativeGroup,
  { id, beside, after }: v.InferOutput<typeof Move>,
): void {
  const holder = creatureOf(holderToken(group.light?.holder));
  if (!holder) return;
  const members = group.members.map((member) => combatantInputOf(combatantIn(combat, member)));
  const actorOf = (member: string): string => members.find((each) => each.id === member)?.actor ?? "";
  const lasting = completeGroupOrder(holder.system.groupOrder, group.id, members);
  plan.update(holder, { system: { groupOrder: movedBeside(lasting, actorOf(id), actorOf(beside), after) } });
}

const requestMove = defineGMRequest("moveInGroup", Move, (plan, request) => {
  const { combat, order } = roundAskedOf(request);
  const group = groupOf(order.groups, request.id) ?? refuse("LAMPBEARER.Combat.Refusal.left");
  if (!mayOrderGroup(plan.user, group)) refuse("LAMPBEARER.Combat.Refusal.notHolder");
  if (!group.members.includes(request.beside)) refuse("LAMPBEARER.Combat.Refusal.otherGroup");
  const groups =
    moveMember(order.groups, combat.turn ?? 0, request) ?? refuse("LAMPBEARER.Combat.Refusal.acted");
  if (combat.round > 0) storeRoundOrder(plan, combat, combat.round, { ...order, groups });
  rememberMove(plan, combat, group, request);
});

/** Moves someone to just before or after another of their group, now and in the holder's later rounds and combats. */
export function moveInGroup(
  combatant: Combatant.Implementation,
  beside: string,
  after: boolean,
): Promise<void> {
  return requestMove({ ...refOf(combatant), beside, after });
}
