import { requireOwner } from "../host/refusal";
import { fromWorldUuid } from "../host/world";
import { isHidden } from "../light/secrecy";
import { isActorType, isCreature, itemsOfType, type Creature } from "../model/document-types";
import { sideOf } from "../model/tokens";
import { tokenOf } from "../party/location";

function tokensBeside(token: TokenDocument.Implementation | null): TokenDocument.Implementation[] {
  return token?.parent?.tokens.contents ?? [];
}

function hasLampBurning({ actor }: TokenDocument.Implementation): boolean {
  return itemsOfType(actor, "lamp").some(({ system }) => system.traits.hasHolder && system.isBurning());
}

function bearerOrOwner({ actor }: { actor: unknown }): unknown {
  return isActorType(actor, "floor") ? fromWorldUuid(actor.system.owner) : actor;
}

/** The allies on its scene who have a lamp burning, in hand or on the floor, and whoever it is with, if they show. */
export function holdersFor(creature: Creature, token = tokenOf(creature)): Creature[] {
  const present = tokensBeside(token).filter((each) => !isHidden(each));
  const allies = present.filter((each) => token && sideOf(each) === sideOf(token)).map(({ actor }) => actor);
  const holders = present
    .filter(hasLampBurning)
    .map(bearerOrOwner)
    .filter((actor) => allies.some((ally) => ally === actor));
  const kept = fromWorldUuid(creature.system.with.holder);
  const isKeptShown = !token || present.some(({ actor }) => actor === kept);
  const all = new Set(isKeptShown ? [...holders, kept] : holders);
  return [...all].filter(isCreature).filter((holder) => holder !== creature);
}

/** Declares a creature with a holder, behind all who declared before it; null takes the declaration back. */
export async function keepWith(creature: Creature, holder: Creature | null): Promise<void> {
  requireOwner(creature, game.user);
  const others: unknown[] = [
    ...game.actors.contents,
    ...tokensBeside(tokenOf(creature)).map(({ actor }) => actor),
  ];
  const last = others.filter(isCreature).reduce((most, { system }) => Math.max(most, system.with.order), 0);
  await creature.update({ system: { with: { holder: holder?.uuid ?? "", order: holder ? last + 1 : 0 } } });
}
