import type { GearUse } from "../rules/item";

export type Person = Actor.OfType<"character" | "hireling">;
export type Creature = Actor.OfType<"character" | "hireling" | "monster">;
export type Lamp = Item.OfType<"lamp">;
/** Anything that can be carried: every item but a spell. */
export type Thing = Item.OfType<"weapon" | "armor" | "gear" | "lamp">;

export function isActorOf<Type extends Actor.SubType>(
  actor: unknown,
  type: Type,
): actor is Actor.OfType<Type> {
  return actor instanceof Actor && actor.type === type;
}

export function isPerson(actor: unknown): actor is Person {
  return isActorOf(actor, "character") || isActorOf(actor, "hireling");
}

export function isCreature(actor: unknown): actor is Creature {
  return isPerson(actor) || isActorOf(actor, "monster");
}

export function isItemOf<Type extends Item.SubType>(item: unknown, type: Type): item is Item.OfType<Type> {
  return item instanceof Item && item.type === type;
}

export function isLamp(item: unknown): item is Lamp {
  return isItemOf(item, "lamp");
}

export function isThing(item: unknown): item is Thing {
  return isLamp(item) || isItemOf(item, "weapon") || isItemOf(item, "armor") || isItemOf(item, "gear");
}

function itemsOf(actor: Actor.Implementation | null): Item.Implementation[] {
  return actor?.items.contents ?? [];
}

export function itemsOfType<Type extends Item.SubType>(
  actor: Actor.Implementation | null,
  type: Type,
): Item.OfType<Type>[] {
  const items: unknown[] = itemsOf(actor);
  return items.filter((item) => isItemOf(item, type));
}

export function thingsOf(actor: Actor.Implementation | null): Thing[] {
  const items: unknown[] = itemsOf(actor);
  return items.filter(isThing);
}

/** The stacks of gear with this use that are not empty. */
export function gearFor(actor: Actor.Implementation | null, use: GearUse): Item.OfType<"gear">[] {
  return itemsOfType(actor, "gear").filter(({ system }) => system.use === use && system.quantity > 0);
}
