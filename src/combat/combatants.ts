import { fromWorldUuid } from "../host/world";
import { isActorType, isCreature, type Creature } from "../model/document-types";
import type { InitiativeGroup } from "../rules/combat/groups";
import { sideOfDisposition, type Side } from "../rules/model/creature";
import { combatFlags } from "./flags";

export function sideOfCombatant({ token, actor }: Combatant.Implementation): Side {
  return sideOfDisposition((token ?? actor?.prototypeToken)?.disposition ?? CONST.TOKEN_DISPOSITIONS.HOSTILE);
}

/** From the surprise roll until round 1 is over. */
export function isSurprised(combatant: Combatant.Implementation, round = combatant.parent?.round): boolean {
  if (!combatant.parent || (round ?? 0) > 1) return false;
  const { surprised, surprisedSides = [] } = combatFlags(combatant.parent);
  return surprised?.includes(combatant.id ?? "") ?? surprisedSides.includes(sideOfCombatant(combatant));
}

export function takesTurn(combatant: Combatant.Implementation, round: number): boolean {
  return !isSurprised(combatant, round) && !(combatant.isDefeated && combatant.parent?.settings.skipDefeated);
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
