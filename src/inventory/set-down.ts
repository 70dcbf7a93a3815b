import * as v from "valibot";
import { withInventoryLock } from "../host/locks";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { fromWorldUuid } from "../host/world";
import {
  isCreature,
  isLamp,
  isPhysicalItem,
  physicalItemsOf,
  type PhysicalItem,
} from "../model/document-types";
import { rollToBlowOut } from "../model/lamps";
import { isWithinReach, tokensWithinReach } from "../model/walls";
import { tokenOf } from "../party/location";
import { isMovable } from "./carry";
import { floorPositionOf, moveToFloor } from "./floor";
import { handOver, requireItemToMove, requireMovable } from "./move";

const requestSetDown = defineGMRequest(
  "setDown",
  v.object({ thing: v.string(), token: v.string(), dropped: v.boolean() }),
  async (request, sender) => {
    const item = await requireItemToMove(request.thing);
    requireOwner(item, sender);
    requireMovable(item);
    const token = fromWorldUuid(request.token);
    if (!(token instanceof TokenDocument) || token.actor !== item.actor) refuse("LAMPBEARER.Inventory.gone");
    const placed = await moveToFloor(item, floorPositionOf(token));
    if (request.dropped && isLamp(placed)) await rollToBlowOut(placed);
    return placed.actor?.token?.uuid;
  },
);

const requestPickUp = defineGMRequest(
  "pickUp",
  v.object({ thing: v.string(), token: v.string() }),
  async (request, sender) => {
    const token = fromWorldUuid(request.token);
    if (!(token instanceof TokenDocument) || !isCreature(token.actor))
      refuse("LAMPBEARER.Host.Refusal.notYours");
    requireOwner(token.actor, sender);
    const item = await requireItemToMove(request.thing);
    const floor = item.actor?.type === "floor" ? item.actor.token : null;
    if (!floor || (floor.hidden && !sender.isGM)) refuse("LAMPBEARER.Inventory.gone");
    if (!sender.isGM && !isWithinReach(token, floor)) refuse("LAMPBEARER.Inventory.outOfReach");
    return (await handOver(item, token.actor, item.system.quantity)).uuid;
  },
);

async function leaveOnFloor(
  item: PhysicalItem,
  from: TokenDocument.Implementation | null,
  dropped: boolean,
): Promise<TokenDocument.Implementation> {
  if (!from) refuse("LAMPBEARER.Inventory.noToken", { name: item.actor?.name ?? item.name });
  const floor = fromWorldUuid(
    await withInventoryLock(() => requestSetDown({ thing: item.uuid, token: from.uuid, dropped })),
  );
  return floor instanceof TokenDocument ? floor : refuse("LAMPBEARER.Inventory.gone");
}

/** Leaves an item at its bearer's feet, burning if it was. Resolves to the floor token. */
export function setDown(
  item: PhysicalItem,
  from = tokenOf(item.actor),
): Promise<TokenDocument.Implementation> {
  return leaveOnFloor(item, from, false);
}

/** As `setDown`, but a flame may go out. */
export function dropItem(
  item: PhysicalItem,
  from = tokenOf(item.actor),
): Promise<TokenDocument.Implementation> {
  return leaveOnFloor(item, from, true);
}

/** Resolves to the item in its new owner's hand or pack. */
export async function pickUp(token: TokenDocument.Implementation, item: PhysicalItem): Promise<PhysicalItem> {
  const taken = fromWorldUuid(
    await withInventoryLock(() => requestPickUp({ thing: item.uuid, token: token.uuid })),
  );
  return isPhysicalItem(taken) ? taken : refuse("LAMPBEARER.Inventory.gone");
}

export function itemsToPickUp(token: TokenDocument.Implementation): PhysicalItem[] {
  return tokensWithinReach(token)
    .filter((other) => other.actor?.type === "floor")
    .flatMap((floor) => physicalItemsOf(floor.actor))
    .filter(isMovable);
}
