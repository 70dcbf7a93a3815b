import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import {
  isItemType,
  isLamp,
  isPhysicalItem,
  physicalItemsOf,
  type PhysicalItem,
} from "../model/document-types";
import { isThrowable } from "../rules/model/item";

/** The data that must match for two items to stack. */
function stackingData(item: PhysicalItem): Record<string, unknown> {
  const { quantity, carried, movedFrom, movesOut, ...rest } = item.system.toObject();
  return { ...rest, name: item.name, tended: false };
}

function isStackable(item: PhysicalItem): boolean {
  if (isItemType(item, "weapon")) return isThrowable(item.system);
  return isLamp(item) ? item.system.isFresh : isItemType(item, "gear");
}

function isAlike(a: PhysicalItem, b: PhysicalItem): boolean {
  if (a.type !== b.type || a.name !== b.name || !isStackable(a) || !isStackable(b)) return false;
  return foundry.utils.isEmpty(foundry.utils.diffObject(stackingData(a), stackingData(b)));
}

function changeQuantity(plan: Plan, item: PhysicalItem, by: number): void {
  plan.update(item, {}, { add: { "system.quantity": by } });
}

/** Adds an item to an actor, on a stack of its like if there is one. Gives the uuid that it will have. */
export function planAddItem(plan: Plan, actor: Actor.Implementation, data: Item.CreateData): string {
  const arriving: unknown = new Item.implementation(foundry.utils.deepClone(data));
  const stack = isPhysicalItem(arriving) && physicalItemsOf(actor).find((item) => isAlike(item, arriving));
  if (!stack) return plan.create("Item", actor, data);
  changeQuantity(plan, stack, arriving.system.quantity);
  return stack.uuid;
}

/** The same as an action of its own, for the actor's owner. */
export async function addItem(actor: Actor.Implementation, data: Item.CreateData): Promise<void> {
  await planAsUser((plan) => planAddItem(plan, actor, data));
}

/** A floor token is nothing but its item, so it goes too. */
export function deleteItem(plan: Plan, item: PhysicalItem): void {
  const floorToken = item.actor?.type === "floor" && item.actor.items.size === 1 ? item.actor.token : null;
  plan.delete(floorToken ?? item);
}

/** Takes some from a stack, and deletes it when none is left. */
export function takeFromStack(plan: Plan, item: PhysicalItem, count: number): void {
  if (count < item.system.quantity) changeQuantity(plan, item, -count);
  else deleteItem(plan, item);
}

/** An empty quiver stays on the sheet, to be filled again. */
export function consumeOne(plan: Plan, item: PhysicalItem): void {
  if (isItemType(item, "gear") && item.system.use === "ammunition") changeQuantity(plan, item, -1);
  else takeFromStack(plan, item, 1);
}
