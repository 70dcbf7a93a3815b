import * as v from "valibot";
import { isCreature, isLamp, isPhysicalItem, physicalItemsOf, type PhysicalItem } from "../../data/kinds";
import { isWithinReach, tokensWithinReach } from "../../documents/reach";
import { refuse, requireOwner } from "../../host/refusal";
import { defineGMRequest } from "../../host/relay";
import { fromWorldUuid, tokenOf } from "../../host/world";
import { rollToBlowOut } from "../lamps/flame";
import { isMovable } from "./carry";
import { handOver, requireMovable, requireItemToMove } from "./hand-over";
import { withInventoryLock } from "./in-turn";
import { moveToFloor, floorPositionOf } from "./place";

const requestSetDown = defineGMRequest(
  "setDown",
  v.object({ thing: v.string(), token: v.string(), dropped: v.boolean() }),
  async (request, sender) => {
    const item = await requireItemToMove(request.thing);
    requireOwner(item, sender);
    requireMovable(item);
    const token = fromWorldUuid(request.token);
    if (!(token instanceof TokenDocument) || token.actor !== item.actor) refuse("LAMPBEARER.Items.gone");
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
    if (!(token instanceof TokenDocument) || !isCreature(token.actor)) refuse("LAMPBEARER.Refusal.notYours");
    requireOwner(token.actor, sender);
    const item = await requireItemToMove(request.thing);
    const floor = item.actor?.type === "floor" ? item.actor.token : null;
    if (!floor || (floor.hidden && !sender.isGM)) refuse("LAMPBEARER.Items.gone");
    if (!sender.isGM && !isWithinReach(token, floor)) refuse("LAMPBEARER.Items.outOfReach");
    return (await handOver(item, token.actor, item.system.quantity)).uuid;
  },
);

async function leaveOnFloor(
  item: PhysicalItem,
  from: TokenDocument.Implementation | null,
  dropped: boolean,
): Promise<TokenDocument.Implementation> {
  if (!from) refuse("LAMPBEARER.Items.noToken", { name: item.actor?.name ?? item.name });
  const floor = fromWorldUuid(
    await withInventoryLock(() => requestSetDown({ thing: item.uuid, token: from.uuid, dropped })),
  );
  return floor instanceof TokenDocument ? floor : refuse("LAMPBEARER.Items.gone");
}

/** Leaves a thing at its bearer's feet, burning if it was. Resolves to the floor token. */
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

/** Resolves to the thing in its new owner's hand or pack. */
export async function pickUp(token: TokenDocument.Implementation, item: PhysicalItem): Promise<PhysicalItem> {
  const taken = fromWorldUuid(
    await withInventoryLock(() => requestPickUp({ thing: item.uuid, token: token.uuid })),
  );
  return isPhysicalItem(taken) ? taken : refuse("LAMPBEARER.Items.gone");
}

export function itemsToPickUp(token: TokenDocument.Implementation): PhysicalItem[] {
  return tokensWithinReach(token)
    .filter((other) => other.actor?.type === "floor")
    .flatMap((floor) => physicalItemsOf(floor.actor))
    .filter(isMovable);
}
