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

/** Adds an item to an actor in one write, on a stack of its like if there is one. */
export async function addItem(
  actor: Actor.Implementation,
  data: Item.CreateData,
): Promise<Item.Implementation> {
  const arriving: unknown = new Item.implementation(foundry.utils.deepClone(data));
  const stack = isPhysicalItem(arriving) && physicalItemsOf(actor).find((item) => isAlike(item, arriving));
  if (stack) {
    const { quantity, movedFrom } = arriving.system;
    await stack.update({ system: { quantity: stack.system.quantity + quantity, movedFrom } });
    return stack;
  }
  const [created] = (await actor.createEmbeddedDocuments("Item", [data])) ?? [];
  if (!created) throw new Error(`${data.name} could not be added to ${actor.name}.`);
  return created;
}

/** A floor token is nothing but its item, so it goes too. */
export async function deleteItem(item: PhysicalItem): Promise<void> {
  const floorToken = item.actor?.type === "floor" && item.actor.items.size === 1 ? item.actor.token : null;
  await (floorToken ?? item).delete();
}

/** Takes one from a stack. An empty quiver stays on the sheet, to be filled again. */
export async function consumeOne(item: PhysicalItem): Promise<void> {
  const quantity = Math.max(0, item.system.quantity - 1);
  const isAmmunition = isItemType(item, "gear") && item.system.use === "ammunition";
  if (quantity > 0 || isAmmunition) await item.update({ system: { quantity } });
  else await deleteItem(item);
}
