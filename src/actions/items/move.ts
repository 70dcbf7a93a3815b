import { isThing, thingsOf, type Thing } from "../../data/kinds";
import { find } from "../../host/world";
import { remove } from "./use-up";

const SETTLED = { uuid: "", move: "", quantity: 0 };

/**
 * Takes what a copy received out of its original. Each step is safe to run again.
 * A player can write any origin on their own item, so the original must know of the move too.
 */
async function settle(copy: Thing): Promise<void> {
  const { uuid, move, quantity } = copy.system.movedFrom;
  const original = find(uuid);
  if (isThing(original) && original.system.movesOut.includes(move)) {
    const left = original.system.quantity - quantity;
    const movesOut = original.system.movesOut.filter((each) => each !== move);
    if (left > 0) await original.update({ system: { quantity: left, movesOut } });
    else await remove(original);
  }
  await copy.update({ system: { movedFrom: SETTLED } });
}

/** Finishes the moves to these actors that a lost connection cut short, as far as this user may. */
export async function finishMoves(actors: Actor.Implementation[]): Promise<void> {
  for (const copy of actors.flatMap(thingsOf)) {
    const original = find(copy.system.movedFrom.uuid);
    if (copy.system.movedFrom.uuid && (!isThing(original) || original.isOwner)) await settle(copy);
  }
}

/**
 * Moves some or all of a stack. The original is marked, the copy made with the same mark, and the original
 * reduced last: a move that is cut short loses nothing, and `finishMoves` can end it.
 */
export async function move(
  thing: Thing,
  changes: { quantity: number } & Record<string, unknown>,
  deliver: (data: Item.CreateData) => Promise<unknown>,
): Promise<Thing> {
  const data = thing.toObject();
  const movedFrom = { uuid: thing.uuid, move: foundry.utils.randomID(), quantity: changes.quantity };
  const system = { ...data.system, ...changes, movedFrom, movesOut: [] };
  await thing.update({ system: { movesOut: [...thing.system.movesOut, movedFrom.move] } });
  const copy = await deliver({ ...data, _id: null, system });
  if (!isThing(copy)) throw new Error(`${thing.name} did not arrive.`);
  await settle(copy);
  return copy;
}
