import { isItemOf, type Thing } from "../../data/kinds";

/** A floor token is nothing but its item, so it goes too. */
export async function remove(thing: Thing): Promise<void> {
  const floorToken = thing.actor?.type === "floor" && thing.actor.items.size === 1 ? thing.actor.token : null;
  await (floorToken ?? thing).delete();
}

/** Takes one from a stack. An empty quiver stays on the sheet, to be filled again. */
export async function useUp(thing: Thing): Promise<void> {
  const quantity = Math.max(0, thing.system.quantity - 1);
  const isAmmunition = isItemOf(thing, "gear") && thing.system.use === "ammunition";
  if (quantity > 0 || isAmmunition) await thing.update({ system: { quantity } });
  else await remove(thing);
}
