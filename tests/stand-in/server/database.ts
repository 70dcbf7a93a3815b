import { applyDelta, heldDelta } from "../shared/delta";
import { EMBEDDED, WORLD_COLLECTIONS } from "../shared/kinds";
import { applyChanges, deepClone } from "../shared/objects";

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  /** Whole documents to create, changes to make, or ids to delete; each has an `_id`. */
  entries: { _id: string; [key: string]: unknown }[];
  options: { combatTurn?: number | null; worldTime?: { delta: number } };
}

function find(list, type, id) {
  const found = list.find((entry) => entry._id === id);
  if (!found) throw new Error(`${type} "${id}" does not exist.`);
  return found;
}

/** Walks a uuid down to the list that holds `type`, through an unlinked token's actor if it names one. */
function locate(world, { parentUuid, type }: Operation) {
  const path = [...(parentUuid?.split(".") ?? []), type];
  let parent, list, unlinked;
  for (let at = 0; at < path.length; at += 2) {
    const [parentType, name, id] = [path[at - 2], path[at], path[at + 1]];
    if (!parent) list = world[WORLD_COLLECTIONS[name]];
    else if (parentType !== "Token") list = parent[EMBEDDED[parentType][name]] ??= [];
    else {
      const base = find(world.actors, "Actor", parent.actorId);
      unlinked = { token: parent, base, actor: applyDelta(base, parent.delta) };
      list = [unlinked.actor];
    }
    if (id) parent = find(list, name, id);
  }
  return { parent, list, unlinked };
}

/** Applies all of an operation or none of it. Returns the token's new delta if it changed an unlinked actor. */
export function applyOperation(world, operation: Operation) {
  const { action, type, entries, options } = operation;
  const { parent, list, unlinked } = locate(world, operation);
  if (action === "create") {
    const taken = new Set(list.map((entry) => entry._id));
    for (const { _id } of entries) {
      if (taken.has(_id)) throw new Error(`The ${type} id "${_id}" already exists.`);
      taken.add(_id);
    }
    for (const entry of entries) list.push(deepClone(entry));
  } else {
    const targets = entries.map(({ _id }) => find(list, type, _id));
    targets.forEach((target, index) => {
      if (action === "update") applyChanges(target, entries[index]);
      else list.splice(list.indexOf(target), 1);
    });
  }
  if (type === "Combatant" && options.combatTurn !== undefined) parent.turn = options.combatTurn;
  if (!unlinked) return undefined;
  const delta = (unlinked.token.delta ??= {});
  if (type === "Actor") applyChanges(delta, { ...entries[0], _id: unlinked.token._id });
  return Object.assign(delta, heldDelta(unlinked.base, unlinked.actor));
}
