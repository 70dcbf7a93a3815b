import * as v from "valibot";
import { withInventoryLock } from "../host/locks";
import type { Plan } from "../host/plan/plan";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { fromWorldUuid } from "../host/world";
import { isDefeated } from "../model/conditions";
import {
  isCreature,
  isLamp,
  isPhysicalItem,
  physicalItemsOf,
  type PhysicalItem,
} from "../model/document-types";
import { rollToBlowOut, WENT_OUT } from "../model/lamps";
import { isWithinReach, tokensWithinReach } from "../model/walls";
import { tokenOf } from "../party/location";
import { isMovable } from "./carry";
import { floorPositionOf, placeOnFloor } from "./floor";
import { handOver, moveItem, requireItemToMove, requireMovable } from "./move";

/** Leaves a whole stack at a token's feet. A lamp that is dropped may go out. Gives the floor token's uuid. */
export async function planSetDown(
  plan: Plan,
  item: PhysicalItem,
  token: TokenDocument.Implementation,
  { dropped }: { dropped: boolean },
): Promise<{ floor: string; goesOut: boolean }> {
  const goesOut = dropped && isLamp(item) && (await rollToBlowOut(item));
  const isAbandoned = isLamp(item) && item.system.tended && !!item.actor && isDefeated(item.actor);
  const system = {
    quantity: item.system.quantity,
    ...(isAbandoned && { ...item.system.fuelSnapshot(), tended: false }),
    ...(goesOut && item.system.snuffData()),
  };
  const arrival = { system, ...(goesOut && { flags: WENT_OUT }) };
  return {
    floor: moveItem(plan, item, arrival, (data) => placeOnFloor(plan, data, floorPositionOf(token))),
    goesOut,
  };
}

const requestSetDown = defineGMRequest(
  "setDown",
  v.object({ item: v.string(), token: v.string(), dropped: v.boolean() }),
  async (plan, request) => {
    const item = requireItemToMove(request.item);
    requireOwner(item, plan.user);
    requireMovable(item);
    const token = fromWorldUuid(request.token);
    if (!(token instanceof TokenDocument) || token.actor !== item.actor) refuse("LAMPBEARER.Inventory.gone");
    return (await planSetDown(plan, item, token, request)).floor;
  },
);

const requestPickUp = defineGMRequest(
  "pickUp",
  v.object({ item: v.string(), token: v.string() }),
  (plan, request) => {
    const { user } = plan;
    const token = fromWorldUuid(request.token);
    if (!(token instanceof TokenDocument) || !isCreature(token.actor))
      refuse("LAMPBEARER.Host.Refusal.notYours");
    requireOwner(token.actor, user);
    const item = requireItemToMove(request.item);
    const floor = item.actor?.type === "floor" ? item.actor.token : null;
    if (!floor || (floor.hidden && !user.isGM)) refuse("LAMPBEARER.Inventory.gone");
    if (!user.isGM && !isWithinReach(token, floor)) refuse("LAMPBEARER.Inventory.outOfReach");
    return handOver(plan, item, token.actor, item.system.quantity);
  },
);

async function leaveOnFloor(
  item: PhysicalItem,
  from: TokenDocument.Implementation | null,
  dropped: boolean,
): Promise<TokenDocument.Implementation> {
  if (!from) refuse("LAMPBEARER.Inventory.noToken", { name: item.actor?.name ?? item.name });
  const floor = fromWorldUuid(
    await withInventoryLock(() => requestSetDown({ item: item.uuid, token: from.uuid, dropped })),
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
export function letItemFall(
  item: PhysicalItem,
  from = tokenOf(item.actor),
): Promise<TokenDocument.Implementation> {
  return leaveOnFloor(item, from, true);
}

/** Resolves to the item in its new owner's hand or pack. */
export async function pickUp(token: TokenDocument.Implementation, item: PhysicalItem): Promise<PhysicalItem> {
  const taken = fromWorldUuid(
    await withInventoryLock(() => requestPickUp({ item: item.uuid, token: token.uuid })),
  );
  return isPhysicalItem(taken) ? taken : refuse("LAMPBEARER.Inventory.gone");
}

export function itemsToPickUp(token: TokenDocument.Implementation): PhysicalItem[] {
  return tokensWithinReach(token)
    .filter((other) => other.actor?.type === "floor")
    .flatMap((floor) => physicalItemsOf(floor.actor))
    .filter(isMovable);
}
