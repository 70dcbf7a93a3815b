import { refuse } from "../host/refusal";
import { everyActor, fromWorldUuid } from "../host/world";
import { isPhysicalItem, physicalItemsOf, type PhysicalItem } from "../model/document-types";
import { isBurningLamp } from "../model/lamps";
import { isMovable, itemsToPutAway, putAway } from "./carry";
import { addItem, deleteItem } from "./stacks";

const SETTLED = { uuid: "", move: "", quantity: 0 };

/**
 * Takes what a copy received out of its original. Each step is safe to run again.
 * A player can write any origin on their own item, so the original must know of the move too.
 */
async function reduceOriginal(copy: PhysicalItem): Promise<void> {
  const { uuid, move, quantity } = copy.system.movedFrom;
  const original = fromWorldUuid(uuid);
  if (isPhysicalItem(original) && original.system.movesOut.includes(move)) {
    const left = original.system.quantity - quantity;
    const movesOut = original.system.movesOut.filter((each) => each !== move);
    if (left > 0) await original.update({ system: { quantity: left, movesOut } });
    else await deleteItem(original);
  }
  await copy.update({ system: { movedFrom: SETTLED } });
}

/** Finishes the moves to these actors that a lost connection cut short, as far as this user may. */
export async function finishMoves(actors: Actor.Implementation[]): Promise<void> {
  for (const copy of actors.flatMap(physicalItemsOf)) {
    const original = fromWorldUuid(copy.system.movedFrom.uuid);
    if (copy.system.movedFrom.uuid && (!isPhysicalItem(original) || original.isOwner))
      await reduceOriginal(copy);
  }
}

/**
 * Moves some or all of a stack. The original is marked, the copy made with the same mark, and the original
 * reduced last: a move that is cut short loses nothing, and `finishMoves` can end it.
 */
export async function moveItem(
  item: PhysicalItem,
  changes: { quantity: number } & Record<string, unknown>,
  deliver: (data: Item.CreateData) => Promise<unknown>,
): Promise<PhysicalItem> {
  const data = item.toObject();
  const movedFrom = { uuid: item.uuid, move: foundry.utils.randomID(), quantity: changes.quantity };
  const system = { ...data.system, ...changes, movedFrom, movesOut: [] };
  await item.update({ system: { movesOut: [...item.system.movesOut, movedFrom.move] } });
  const copy = await deliver({ ...data, _id: null, system });
  if (!isPhysicalItem(copy)) throw new Error(`${item.name} did not arrive.`);
  await reduceOriginal(copy);
  return copy;
}

/** The item that a request names, once any move that was cut short has been finished. */
export async function requireItemToMove(uuid: string): Promise<PhysicalItem> {
  await finishMoves(everyActor());
  const item = fromWorldUuid(uuid);
  if (!isPhysicalItem(item) || !item.actor || item.system.quantity === 0) refuse("LAMPBEARER.Inventory.gone");
  return item;
}

export function requireMovable(item: PhysicalItem): void {
  if (!isMovable(item)) refuse("LAMPBEARER.Inventory.immovable", { item: item.name });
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
