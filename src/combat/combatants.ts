import { fromWorldUuid } from "../host/world";
import { isActorType, isCreature, type Creature } from "../model/document-types";
import type { InitiativeGroup } from "../rules/combat/groups";
import { groupOf } from "../rules/combat/reorder";
import { sideOfDisposition, type Side } from "../rules/model/creature";
import { combatFlags, storedRoundOrder } from "./flags";

export function sideOfCombatant({ token, actor }: Combatant.Implementation): Side {
  return sideOfDisposition((token ?? actor?.prototypeToken)?.disposition ?? CONST.TOKEN_DISPOSITIONS.HOSTILE);
}

/** From the surprise roll until round 1 is over. */
export function isSurprised(combatant: Combatant.Implementation, round = combatant.parent?.round): boolean {
  if (!combatant.parent || (round ?? 0) > 1) return false;
  const { surprised, surprisedSides = [] } = combatFlags(combatant.parent);
  return surprised?.includes(combatant.id ?? "") ?? surprisedSides.includes(sideOfCombatant(combatant));
}

/** Whether they came into the combat after this round, and so have no turn if it is stepped back to. */
export function joinedAfter({ id, parent }: Combatant.Implementation, round: number): boolean {
  const { rounds = {}, reached = 0 } = parent ? combatFlags(parent) : {};
  const order = parent && round > 0 && round < reached && storedRoundOrder(parent, round);
  if (!order || groupOf(order.groups, id ?? "")) return false;
  return Object.entries(rounds).some(
    ([each, { groups }]) => Number(each) > round && groupOf(groups, id ?? ""),
  );
}

export function takesTurn(combatant: Combatant.Implementation, round: number): boolean {
  const isSkipped = combatant.isDefeated && combatant.parent?.settings.skipDefeated;
  return !isSkipped && !isSurprised(combatant, round) && !joinedAfter(combatant, round);
}

/** The GM, the holder's player, or the player who employs the holder. */
export function mayOrderGroup(user: User.Implementation, { light }: InitiativeGroup): boolean {
  const holder: unknown = holderToken(light?.holder)?.actor;
  const employer = isActorType(holder, "hireling") ? game.actors.get(holder.system.employer) : undefined;
  return (
    user.isGM ||
    [holder, employer].some((each) => each instanceof Actor && each.testUserPermission(user, "OWNER"))
  );
}

export function creatureOf(bearer: { actor: Actor.Implementation | null } | null): Creature | null {
  const actor: unknown = bearer?.actor;
  return isCreature(actor) ? actor : null;
}

export function holderToken(holder: string | undefined): TokenDocument.Implementation | null {
  const token = fromWorldUuid(holder);
  return token instanceof TokenDocument ? token : null;
}
