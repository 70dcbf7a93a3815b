import * as v from "valibot";
import { withInventoryLock } from "../host/locks";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { fromWorldUuid } from "../host/world";
import { isSecret } from "../light/secrecy";
import { isCreature, isPerson, type Creature, type PhysicalItem } from "../model/document-types";
import { tokensWithinReach } from "../model/walls";
import { placeOf, tokenOf } from "../party/location";
import { handOver, requireItemToMove } from "./move";

/** On a map, items pass from hand to hand. When neither is on one, as in town, companions can always meet. */
export function canGiveTo(from: TokenDocument.Implementation | null, receiver: Creature): boolean {
  if (!from) return !placeOf(receiver) && isPerson(receiver) && receiver.hasPlayerOwner;
  return tokensWithinReach(from).some((token) => token.actor === receiver && !isSecret(token));
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const requestGift = defineGMRequest(
  "give",
  v.object({ item: v.string(), from: v.optional(v.string()), to: v.string(), quantity: count, outOf: count }),
  (plan, gift) => {
    const item = requireItemToMove(gift.item);
    requireOwner(item, plan.user);
    // Two owners may be giving from one stack.
    if (item.system.quantity !== gift.outOf || gift.quantity > gift.outOf)
      refuse("LAMPBEARER.Inventory.gone");
    const [named, receiver] = [fromWorldUuid(gift.from), fromWorldUuid(gift.to)];
    const from = named instanceof TokenDocument && named.actor === item.actor ? named : placeOf(item.actor);
    if (!isCreature(receiver) || !(plan.user.isGM || receiver === item.actor || canGiveTo(from, receiver)))
      refuse("LAMPBEARER.Inventory.outOfReach");
    if (receiver !== item.actor) handOver(plan, item, receiver, gift.quantity);
  },
);

/** Moves an item, or part of a stack, to someone else. A lamp goes on burning. */
export async function giveItem(
  item: PhysicalItem,
  to: Actor.Implementation,
  quantity?: number,
): Promise<void> {
  await withInventoryLock(async () => {
    const outOf = item.system.quantity;
    if (!v.is(count, quantity ?? outOf) || (quantity ?? outOf) > outOf) {
      refuse("LAMPBEARER.Inventory.badQuantity", { item: item.name, most: outOf });
    }
    await requestGift({
      item: item.uuid,
      from: tokenOf(item.actor)?.uuid,
      to: to.uuid,
      quantity: quantity ?? outOf,
      outOf,
    });
  });
}
