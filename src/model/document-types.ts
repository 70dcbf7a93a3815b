import type { GearUse } from "../rules/model/item";

export type Person = Actor.OfType<"character" | "hireling">;
export type Creature = Actor.OfType<"character" | "hireling" | "monster">;
export type LampItem = Item.OfType<"lamp">;
/** Anything that can be carried: every item but a spell. */
export type PhysicalItem = Item.OfType<"weapon" | "armor" | "gear" | "lamp">;

export function isActorType<Type extends Actor.SubType>(
  actor: unknown,
  type: Type,
): actor is Actor.OfType<Type> {
  return actor instanceof Actor && actor.type === type;
}

export function isPerson(actor: unknown): actor is Person {
  return isActorType(actor, "character") || isActorType(actor, "hireling");
}

export function isCreature(actor: unknown): actor is Creature {
  return isPerson(actor) || isActorType(actor, "monster");
}

export function isItemType<Type extends Item.SubType>(item: unknown, type: Type): item is Item.OfType<Type> {
  return item instanceof Item && item.type === type;
}

export function isLamp(item: unknown): item is LampItem {
  return isItemType(item, "lamp");
}

export function isPhysicalItem(item: unknown): item is PhysicalItem {
  return isLamp(item) || isItemType(item, "weapon") || isItemType(item, "armor") || isItemType(item, "gear");
}

function itemsOf(actor: Actor.Implementation | null): Item.Implementation[] {
  return actor?.items.contents ?? [];
}

export function itemsOfType<Type extends Item.SubType>(
  actor: Actor.Implementation | null,
  type: Type,
): Item.OfType<Type>[] {
  const items: unknown[] = itemsOf(actor);
  return items.filter((item) => isItemType(item, type));
}

export function physicalItemsOf(actor: Actor.Implementation | null): PhysicalItem[] {
  const items: unknown[] = itemsOf(actor);
  return items.filter(isPhysicalItem);
}

/** The stacks of gear with this use that are not empty. */
export function gearWithUse(actor: Actor.Implementation | null, use: GearUse): Item.OfType<"gear">[] {
  return itemsOfType(actor, "gear").filter(({ system }) => system.use === use && system.quantity > 0);
}

export function gearQuantity(actor: Actor.Implementation | null, use: GearUse): number {
  return gearWithUse(actor, use).reduce((sum, { system }) => sum + system.quantity, 0);
}
