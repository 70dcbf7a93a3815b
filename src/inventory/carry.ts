import { t } from "../host/i18n";
import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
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

/** What to store to pack an item. A lamp is snuffed, even a spent one, or turning the clock back would relight it. */
export function packedData(item: PhysicalItem): Record<string, unknown> {
  return { ...(isLamp(item) && item.system.lit && item.system.snuffData()), carried: "packed" };
}

export function putAway(plan: Plan, items: PhysicalItem[]): void {
  for (const item of items) {
    plan.update(item, { system: packedData(item) }, { options: { lampbearerPutAwayFor: plan.user.id } });
  }
}

/** Tells an item's players, and whoever caused it, that it left the hand unasked. */
export function noticePutAway(item: Item.Implementation, _changes: unknown, options: object): void {
  if (!("lampbearerPutAwayFor" in options) || item.type === "lamp" || !item.actor) return;
  if (game.user.isGM ? options.lampbearerPutAwayFor !== game.user.id : !item.isOwner) return;
  notify("info", t("LAMPBEARER.Inventory.putAway", { name: item.actor.name, item: item.name }));
}

export function planCarried(plan: Plan, item: PhysicalItem, carried: CarryMode): void {
  if (!isMovable(item)) refuse("LAMPBEARER.Inventory.immovable", { item: item.name });
  if (carried === "worn" && isLamp(item) && !item.system.wearable)
    refuse("LAMPBEARER.Inventory.notWearable", { item: item.name });
  if (carried === "held" && item.actor) putAway(plan, itemsToPutAway(item.actor, item));
  plan.update(item, { system: carried === "packed" ? packedData(item) : { carried } });
}

/** Takes an item in hand, wears it or packs it. */
export async function setCarried(item: PhysicalItem, carried: CarryMode): Promise<void> {
  requireOwner(item, game.user);
  await planAsUser((plan) => planCarried(plan, item, carried));
}
