import { isActorOf, isLamp, thingsOf } from "../../../data/kinds";
import { find } from "../../../host/world";
import { lampCard } from "./light";

export function floorContext(floor: Actor.Implementation): object {
  const things = thingsOf(floor);
  const owner = isActorOf(floor, "floor") && find(floor.system.owner);
  return {
    owner: owner instanceof Actor && owner.name,
    lamps: things.filter(isLamp).map((lamp) => lampCard(lamp, floor.token)),
    things: things
      .filter((thing) => !isLamp(thing))
      .map(({ id, name, img, system }) => ({ id, name, img, quantity: system.quantity })),
  };
}
