import * as v from "valibot";
import { withInventoryLock } from "../host/locks";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { fromWorldUuid } from "../host/world";
import { isCreature, isPerson, type Creature, type PhysicalItem } from "../model/document-types";
import { isWithinReach } from "../model/walls";
import { isHidden } from "../party/secrecy";
import { handOver, requireItemToMove } from "./move";

function tokensInPlay(actor: Actor.Implementation | null): TokenDocument.Implementation[] {
  if (actor?.token) return [actor.token];
  return game.scenes.active?.tokens.filter((token) => token.actor === actor) ?? [];
}

/** On the map, items pass from hand to hand. Off it, as in town, companions can always meet. */
export function canGiveTo(giver: Actor.Implementation | null, receiver: Creature): boolean {
  const [from, to] = [tokensInPlay(giver), tokensInPlay(receiver).filter((token) => !isHidden(token))];
  if (from.length === 0 || to.length === 0) return isPerson(receiver) && receiver.hasPlayerOwner;
  return from.some((a) => to.some((b) => isWithinReach(a, b)));
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));

const requestGift = defineGMRequest(
  "give",
  v.object({ thing: v.string(), to: v.string(), quantity: count, outOf: count }),
  async (gift, sender) => {
    const item = await requireItemToMove(gift.thing);
    requireOwner(item, sender);
    // The same request, come again, finds a smaller stack.
    if (item.system.quantity !== gift.outOf || gift.quantity > gift.outOf)
      refuse("LAMPBEARER.Inventory.gone");
    const receiver = fromWorldUuid(gift.to);
    if (!isCreature(receiver) || !(sender.isGM || canGiveTo(item.actor, receiver))) {
      refuse("LAMPBEARER.Inventory.outOfReach");
    }
    if (receiver !== item.actor) await handOver(item, receiver, gift.quantity);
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
    await requestGift({ thing: item.uuid, to: to.uuid, quantity: quantity ?? outOf, outOf });
  });
}
