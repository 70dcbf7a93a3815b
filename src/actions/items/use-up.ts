import { isItemType, type PhysicalItem } from "../../data/kinds";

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
