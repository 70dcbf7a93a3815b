import { fromWorldUuid } from "../../host/world";
import { isActorType, isLamp, physicalItemsOf } from "../../model/document-types";
import { lampCard } from "./light";

export function floorContext(floor: Actor.Implementation): object {
  const items = physicalItemsOf(floor);
  const owner = isActorType(floor, "floor") && fromWorldUuid(floor.system.owner);
  return {
    owner: owner instanceof Actor && owner.name,
    lamps: items.filter(isLamp).map((lamp) => lampCard(lamp, floor.token)),
    things: items
      .filter((item) => !isLamp(item))
      .map(({ id, name, img, system }) => ({ id, name, img, quantity: system.quantity })),
  };
}
