import { fromWorldUuid } from "../../host/world";
import { isActorType, isLamp, physicalItemsOf } from "../../model/document-types";
import type { ItemRow } from "./common";
import { lampCard, type LampCard } from "./lamp-card";

interface FloorContext {
  owner: string | false;
  lamps: LampCard[];
  items: (ItemRow & { quantity: number })[];
}

export function floorContext(floor: Actor.Implementation): FloorContext {
  const items = physicalItemsOf(floor);
  const owner = isActorType(floor, "floor") && fromWorldUuid(floor.system.owner);
  return {
    owner: owner instanceof Actor && owner.name,
    lamps: items.filter(isLamp).map((lamp) => lampCard(lamp, floor.token)),
    items: items
      .filter((item) => !isLamp(item))
      .map(({ id, name, img, system }) => ({ id, name, img, quantity: system.quantity })),
  };
}
