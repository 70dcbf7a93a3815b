import type { Plan } from "../host/plan/plan";
import { refuse } from "../host/refusal";
import { everyActor, fromWorldUuid } from "../host/world";
import { isPhysicalItem, physicalItemsOf, type PhysicalItem } from "../model/document-types";
import { isBurningLamp } from "../model/lamps";
import { isMovable, itemsToPutAway, packedData, putAway } from "./carry";
import { planAddItem, takeFromStack } from "./stacks";

/** What differs in the items that arrive. */
interface Arrival {
  system: { quantity: number } & Record<string, unknown>;
  flags?: object;
}

/** Moves some or all of a stack. `deliver` plans where it goes. */
export function moveItem<Result>(
  plan: Plan,
  item: PhysicalItem,
  { system, flags }: Arrival,
  deliver: (data: Item.CreateData) => Result,
): Result {
  const data: Item.CreateData = foundry.utils.mergeObject(
    plan.dataOf(item),
    { system, ...(flags && { flags }) },
    { inplace: false },
  );
  const delivered = deliver(data);
  takeFromStack(plan, item, system.quantity);
  return delivered;
}

/** The item that a request names. */
export function requireItemToMove(uuid: string): PhysicalItem {
  const item = fromWorldUuid(uuid);
  if (!isPhysicalItem(item) || !item.actor || item.system.quantity === 0) refuse("LAMPBEARER.Inventory.gone");
  return item;
}

export function requireMovable(item: PhysicalItem): void {
  if (!isMovable(item)) refuse("LAMPBEARER.Inventory.immovable", { item: item.name });
}

/** A burning lamp arrives in the hand, and anything else in the pack. Gives the uuid that it will have. */
export function handOver(plan: Plan, item: PhysicalItem, to: Actor.Implementation, quantity: number): string {
  requireMovable(item);
  const burning = isBurningLamp(item);
  if (burning) putAway(plan, itemsToPutAway(to, item));
  const system = { quantity, ...(burning ? { carried: "held" } : packedData(item)) };
  return moveItem(plan, item, { system }, (data) => planAddItem(plan, to, data));
}

/** A world from 0.1.0 may hold a copy whose original has yet to be reduced. Each bears the move's mark. */
export function finishStoredMoves(plan: Plan): void {
  for (const copy of everyActor().flatMap(physicalItemsOf)) {
    const { uuid, move, quantity } = copy.system.movedFrom;
    const original = fromWorldUuid(uuid);
    if (isPhysicalItem(original) && original.system.movesOut.includes(move))
      takeFromStack(plan, original, quantity);
    if (uuid) plan.update(copy, { system: { movedFrom: { uuid: "", move: "", quantity: 0 } } });
  }
}
