/** The half of a write that runs on every client, once the server has stored it. */
import { EMBEDDED } from "../../shared/kinds";
import { deepClone } from "../../shared/objects";
import { fromUuidSync, getDocumentClass } from "../core/uuid";

const collectionOf = (type, parent) => parent?.getEmbeddedCollection(type) ?? game.collections.get(type);

export function findDocument(type, parent, id) {
  const found = type === "Actor" && parent ? parent.actor : collectionOf(type, parent).get(id);
  if (!found) throw new Error(`${type} "${id}" does not exist.`);
  return found;
}

const STEPS = {
  create(type, parent, data, field) {
    const document = new (getDocumentClass(type))(deepClone(data), { parent });
    collectionOf(type, parent).set(document.id, document);
    parent?._source[field].push(document._source);
    return document;
  },
  update(type, parent, changes) {
    const document = findDocument(type, parent, changes._id);
    document._beforeUpdate?.();
    document.updateSource(changes);
    return document;
  },
  delete(type, parent, { _id }, field) {
    const document = findDocument(type, parent, _id);
    collectionOf(type, parent).delete(_id);
    parent?._source[field].splice(parent._source[field].indexOf(document._source), 1);
    return document;
  },
};

/** A scene and a token are not prepared again for a change inside them, so nothing may depend on that. */
function ancestorsOf(parent) {
  return !parent || parent.documentName === "Token" ? [] : [parent, ...ancestorsOf(parent.parent)];
}

export function applyResponse({ action, type, parentUuid, entries, options, userId, delta }) {
  const parent = fromUuidSync(parentUuid);
  const field = EMBEDDED[parent?.documentName]?.[type];
  const documents = entries.map((entry) => STEPS[action](type, parent, entry, field));
  const ancestors = ancestorsOf(parent);
  if (delta) (ancestors.at(-1)?.parent ?? parent)._storeDelta(delta);
  if (type === "Combatant" && options.combatTurn !== undefined) parent._source.turn = options.combatTurn;
  ancestors.findLast(({ documentName }) => documentName !== "Scene")?.reset();

  const step = action[0].toUpperCase() + action.slice(1);
  const operation = { ...options, action, parent };
  documents.forEach((document, index) => {
    const details = action === "delete" ? [] : [entries[index]];
    document[`_on${step}`](...details, operation, userId);
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? details : []), operation, userId);
  });
  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (const ancestor of ancestors)
    ancestor[`_on${step}DescendantDocuments`](parent, field, documents, details, operation, userId);
  void getDocumentClass(type)[`_on${step}Operation`](documents, operation, game.users.get(userId));
  if (!parent) collectionOf(type).render();
  return documents;
}
