import { isThing, thingsOf, type Thing } from "../../data/kinds";
import { find } from "../../host/world";
import { remove } from "./use-up";

const SETTLED = { uuid: "", move: "", quantity: 0 };

/** Takes what a copy received out of its original. Each step is safe to run again. */
async function settle(copy: Thing): Promise<void> {
  const { uuid, move, quantity } = copy.system.movedFrom;
  const original = find(uuid);
  if (isThing(original) && original.system.lastMoveOut !== move) {
    const left = original.system.quantity - quantity;
    if (left > 0) await original.update({ system: { quantity: left, lastMoveOut: move } });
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
 * Moves some or all of a stack. The copy is made first, marked with where it came from, and the original is
 * reduced last: a move that is cut short loses nothing, and `finishMoves` can end it.
 */
export async function move(
  thing: Thing,
  changes: { quantity: number } & Record<string, unknown>,
  deliver: (data: Item.CreateData) => Promise<unknown>,
): Promise<Thing> {
  const data = thing.toObject();
  const movedFrom = { uuid: thing.uuid, move: foundry.utils.randomID(), quantity: changes.quantity };
  const system = { ...data.system, ...changes, movedFrom, lastMoveOut: "" };
  const copy = await deliver({ ...data, _id: null, system });
  if (!isThing(copy)) throw new Error(`${thing.name} did not arrive.`);
  await settle(copy);
  return copy;
}
