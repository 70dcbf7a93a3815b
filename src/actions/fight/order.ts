import * as v from "valibot";
import type { Round } from "../../data/fight-flags";
import { fightById } from "../../documents/fight/dice";
import { creatureOf, fighterOf, holderToken, presentRound } from "../../documents/fight/fighters";
import { leads } from "../../documents/fight/leader";
import { storeRound } from "../../documents/fight/turns";
import { refuse } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { delay, groupOf, move, placed } from "../../rules/initiative/amend";
import { wholeOrder, type Group } from "../../rules/initiative/groups";

const Whose = v.object({ combat: v.string(), round: v.number(), id: v.string() });

function whose({ id, parent }: Combatant.Implementation): v.InferInput<typeof Whose> {
  return { combat: parent?.id ?? "", round: parent?.round ?? 0, id: id ?? "" };
}

/** A request that arrives after its round has ended must not change the next one. */
function roundAskedOf(request: v.InferOutput<typeof Whose>): { combat: Combat.Implementation; order: Round } {
  const combat = fightById(request.combat);
  if (combat.round !== request.round) refuse("LAMPBEARER.Tracker.Refusal.roundOver");
  return { combat, order: presentRound(combat) };
}

function combatantIn(combat: Combat.Implementation, id: string): Combatant.Implementation {
  return combat.combatants.get(id) ?? refuse("LAMPBEARER.Tracker.Refusal.left");
}

const requestDelay = defineRequest("delay", Whose, async (request, sender) => {
  const { combat, order } = roundAskedOf(request);
  const isTheirs = sender.isGM || combatantIn(combat, request.id).testUserPermission(sender, "OWNER");
  if (!isTheirs) refuse("LAMPBEARER.Refusal.notYours");
  if (combat.round < 1) refuse("LAMPBEARER.Tracker.Refusal.notBegun");
  const groups =
    delay(order.groups, combat.turn ?? 0, request.id) ?? refuse("LAMPBEARER.Tracker.Refusal.acted");
  await storeRound(combat, combat.round, { ...order, groups });
});

/** Puts off a turn until the end of its group, for this round only. */
export function delayTurn(combatant: Combatant.Implementation): Promise<void> {
  return requestDelay(whose(combatant));
}

const Move = v.object({ ...Whose.entries, beside: v.string(), after: v.boolean() });

/** The same move in the holder's lasting order, which so keeps absent friends and takes in no delays. */
async function rememberMove(
  combat: Combat.Implementation,
  group: Group,
  { id, beside, after }: v.InferOutput<typeof Move>,
): Promise<void> {
  const holder = creatureOf(holderToken(group.light?.holder));
  if (!holder) return;
  const members = group.members.map((member) => fighterOf(combatantIn(combat, member)));
  const actorOf = (member: string): string => members.find((each) => each.id === member)?.actor ?? "";
  const lasting = wholeOrder(holder.system.groupOrder, group.id, members);
  await holder.update({ system: { groupOrder: placed(lasting, actorOf(id), actorOf(beside), after) } });
}

const requestMove = defineRequest("moveInGroup", Move, async (request, sender) => {
  const { combat, order } = roundAskedOf(request);
  const group = groupOf(order.groups, request.id) ?? refuse("LAMPBEARER.Tracker.Refusal.left");
  if (!leads(sender, group)) refuse("LAMPBEARER.Tracker.Refusal.notHolder");
  if (!group.members.includes(request.beside)) refuse("LAMPBEARER.Tracker.Refusal.otherGroup");
  const groups = move(order.groups, combat.turn ?? 0, request) ?? refuse("LAMPBEARER.Tracker.Refusal.acted");
  if (combat.round > 0) await storeRound(combat, combat.round, { ...order, groups });
  await rememberMove(combat, group, request);
});

/** Moves someone to just before or after another of their group, now and in the holder's later rounds and fights. */
export function moveInGroup(
  combatant: Combatant.Implementation,
  beside: string,
  after: boolean,
): Promise<void> {
  return requestMove({ ...whose(combatant), beside, after });
}
