import { t } from "../host/i18n";
import { notify, refuse, requireOwner } from "../host/refusal";
import { isItemType, isLamp, isPerson, physicalItemsOf, type PhysicalItem } from "../model/document-types";
import { whatToPutAway } from "../rules/inventory/hands";
import type { CarryMode } from "../rules/model/item";

export function isMovable(item: PhysicalItem): boolean {
  return !isLamp(item) || item.system.traits.portable;
}

/** A dead lamp leaves the hand first, a weapon last, and a burning lamp never. */
function worthKeeping(item: PhysicalItem): number {
  if (isLamp(item)) return item.system.isBurning() ? Infinity : 0;
  return isItemType(item, "weapon") ? 2 : 1;
}

/** What must go in the pack before an actor can hold this. Refuses when burning lamps are in the way. */
export function itemsToPutAway(
  actor: Actor.Implementation,
  item: PhysicalItem,
  replacing?: PhysicalItem,
): PhysicalItem[] {
  if (!isPerson(actor)) return [];
  const held = physicalItemsOf(actor)
    .filter((each) => each.system.carried === "held" && each.system.quantity > 0)
    .filter((each) => each !== item && each !== replacing)
    .map((each) => ({ item: each, hands: each.system.hands, keep: worthKeeping(each) }));
  const away = whatToPutAway(held, item.system.hands);
  return away?.map((each) => each.item) ?? refuse("LAMPBEARER.Inventory.handsFull", { name: actor.name });
}

export async function putAway(actor: Actor.Implementation, items: PhysicalItem[]): Promise<void> {
  for (const item of items) {
    await item.update({ system: { carried: "packed" } });
    if (!isLamp(item))
      notify("info", t("LAMPBEARER.Inventory.putAway", { name: actor.name, item: item.name }));
  }
}

/** Takes an item in hand, wears it or packs it. Packing a lamp snuffs it. */
export async function setCarried(item: PhysicalItem, carried: CarryMode): Promise<void> {
  requireOwner(item, game.user);
  if (!isMovable(item)) refuse("LAMPBEARER.Inventory.immovable", { item: item.name });
  if (carried === "worn" && isLamp(item) && !item.system.wearable) {
    refuse("LAMPBEARER.Inventory.notWearable", { item: item.name });
  }
  if (carried === "held" && item.actor) await putAway(item.actor, itemsToPutAway(item.actor, item));
  const snuffed = carried === "packed" && isLamp(item) && item.system.lit ? item.system.snuffData() : {};
  await item.update({ system: { ...snuffed, carried } });
}
