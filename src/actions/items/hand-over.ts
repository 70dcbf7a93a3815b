import { isThing, type Thing } from "../../data/kinds";
import { refuse } from "../../host/refusal";
import { everyActor, find } from "../../host/world";
import { inTheWay, isBurningLamp, isMovable, putAway } from "./carry";
import { finishMoves, move } from "./move";
import { receive } from "./receive";

/** The thing that a request names, once any move that was cut short has been finished. */
export async function thingToMove(uuid: string): Promise<Thing> {
  await finishMoves(everyActor());
  const thing = find(uuid);
  if (!isThing(thing) || !thing.actor || thing.system.quantity === 0) refuse("LAMPBEARER.Items.gone");
  return thing;
}

export function requireMovable(thing: Thing): void {
  if (!isMovable(thing)) refuse("LAMPBEARER.Items.immovable", { item: thing.name });
}

/** A burning lamp arrives in the hand, and anything else in the pack. For a GM's tab. */
export async function handOver(thing: Thing, to: Actor.Implementation, quantity: number): Promise<Thing> {
  requireMovable(thing);
  const burning = isBurningLamp(thing);
  if (burning) await putAway(to, inTheWay(to, thing));
  return move(thing, { quantity, carried: burning ? "held" : "packed" }, (data) => receive(to, data));
}
