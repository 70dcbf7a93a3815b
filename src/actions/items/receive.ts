import { isItemOf, isLamp, isThing, thingsOf, type Thing } from "../../data/kinds";
import { isThrowable } from "../../rules/item";

/** Where a thing is and how many there are say nothing of what it is. */
function essence(thing: Thing): object {
  const { quantity, carried, movedFrom, movesOut, ...rest } = thing.system.toObject();
  return { ...rest, name: thing.name, tended: false };
}

function stacks(thing: Thing): boolean {
  if (isItemOf(thing, "weapon")) return isThrowable(thing.system);
  return isLamp(thing) ? thing.system.isFresh : isItemOf(thing, "gear");
}

function isAlike(a: Thing, b: Thing): boolean {
  if (a.type !== b.type || a.name !== b.name || !stacks(a) || !stacks(b)) return false;
  return foundry.utils.isEmpty(foundry.utils.diffObject(essence(a), essence(b)));
}

/** Adds an item to an actor in one write, on a stack of its like if there is one. */
export async function receive(
  actor: Actor.Implementation,
  data: Item.CreateData,
): Promise<Item.Implementation> {
  const arriving: unknown = new Item.implementation(foundry.utils.deepClone(data));
  const stack = isThing(arriving) && thingsOf(actor).find((thing) => isAlike(thing, arriving));
  if (stack) {
    const { quantity, movedFrom } = arriving.system;
    await stack.update({ system: { quantity: stack.system.quantity + quantity, movedFrom } });
    return stack;
  }
  const [created] = (await actor.createEmbeddedDocuments("Item", [data])) ?? [];
  if (!created) throw new Error(`${data.name} could not be added to ${actor.name}.`);
  return created;
}
