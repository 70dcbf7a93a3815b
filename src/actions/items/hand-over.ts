import { isPhysicalItem, type PhysicalItem } from "../../data/kinds";
import { refuse } from "../../host/refusal";
import { everyActor, fromWorldUuid } from "../../host/world";
import { itemsToPutAway, isBurningLamp, isMovable, putAway } from "./carry";
import { finishMoves, moveItem } from "./move";
import { addItem } from "./receive";

/** The thing that a request names, once any move that was cut short has been finished. */
export async function requireItemToMove(uuid: string): Promise<PhysicalItem> {
  await finishMoves(everyActor());
  const item = fromWorldUuid(uuid);
  if (!isPhysicalItem(item) || !item.actor || item.system.quantity === 0) refuse("LAMPBEARER.Items.gone");
  return item;
}

export function requireMovable(item: PhysicalItem): void {
  if (!isMovable(item)) refuse("LAMPBEARER.Items.immovable", { item: item.name });
}

/** A burning lamp arrives in the hand, and anything else in the pack. For a GM's tab. */
export async function handOver(
  item: PhysicalItem,
  to: Actor.Implementation,
  quantity: number,
): Promise<PhysicalItem> {
  requireMovable(item);
  const burning = isBurningLamp(item);
  if (burning) await putAway(to, itemsToPutAway(to, item));
  return moveItem(item, { quantity, carried: burning ? "held" : "packed" }, (data) => addItem(to, data));
}
