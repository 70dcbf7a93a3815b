/** The half of a write that runs on the client that asks for it. */
import { BUILDS } from "../../shared/kinds";
import { deepClone, expandObject, isEmpty, randomID } from "../../shared/objects";
import { request } from "../core/connection";
import { generation } from "../core/generation";
import { fault } from "../core/strict";
import { applyResponse, findDocument } from "./responses";

function assertAllowed(document, action, changes = {}) {
  if (document.pack) throw fault(`The compendium ${document.pack} is locked.`);
  if (document.canUserModify(game.user, action, changes)) return;
  throw fault(`${game.user.name} may not ${action} ${document.uuid} (${Object.keys(changes).join(", ")}).`);
}

async function send(model, action, documents, entries, operation) {
  if (!documents.length) return [];
  const [step, listName] = {
    create: ["Create", "data"],
    update: ["Update", "updates"],
    delete: ["Delete", "ids"],
  }[action];
  operation[listName] = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  if ((await model[`_pre${step}Operation`](documents, operation, game.user)) === false) return [];
  const { parent, pack, data, updates, ids, ...options } = operation;
  const message = {
    kind: "operation",
    action,
    type: model.documentName,
    parentUuid: parent?.uuid ?? null,
    entries,
    options,
  };
  return request(message, applyResponse);
}

export async function createDocuments(model, list, given) {
  const operation = { parent: null, ...given };
  const documents = [];
  for (const entry of list) {
    const data = entry.toObject?.() ?? expandObject(entry);
    if (!operation.keepId) delete data._id;
    const document = new model(deepClone(data), { parent: operation.parent, pack: operation.pack });
    assertAllowed(document, "create");
    if ((await document._preCreate(data, operation, game.user)) === false) continue;
    if (Hooks.call(`preCreate${model.documentName}`, document, data, operation, game.userId))
      documents.push(document);
  }
  const entries = documents.map((document) => {
    const data = { ...document.toObject(), _id: document.id ?? randomID() };
    if (data._stats)
      Object.assign(data._stats, {
        coreVersion: BUILDS[generation],
        systemId: game.system.id,
        systemVersion: game.system.version,
      });
    if (data.ownership && !operation.parent) data.ownership[game.userId] = 3;
    return data;
  });
  return send(model, "create", documents, entries, operation);
}

export async function updateDocuments(model, updates, given) {
  const operation = { parent: null, diff: true, ...given };
  if (operation.pack) throw fault(`The compendium ${operation.pack} is locked.`);
  const [documents, entries] = [[], []];
  for (const update of updates) {
    const changes = expandObject(update);
    const document = findDocument(model.documentName, operation.parent, changes._id);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${model.documentName}`, document, changes, operation, game.userId)) continue;
    const difference = document.updateSource(changes, { dryRun: true, recursive: operation.recursive });
    if (isEmpty(difference) && operation.diff) continue;
    assertAllowed(document, "update", difference);
    documents.push(document);
    entries.push({ ...difference, _id: document.id });
  }
  return send(model, "update", documents, entries, operation);
}

export async function deleteDocuments(model, ids, given) {
  const operation = { parent: null, ...given };
  const { documentName } = model;
  const all = () => [
    ...(operation.parent?.getEmbeddedCollection(documentName) ?? game.collections.get(documentName)).keys(),
  ];
  const documents = [];
  for (const id of operation.deleteAll ? all() : ids) {
    const document = findDocument(documentName, operation.parent, id);
    assertAllowed(document, "delete");
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (Hooks.call(`preDelete${documentName}`, document, operation, game.userId)) documents.push(document);
  }
  return send(
    model,
    "delete",
    documents,
    documents.map(({ id }) => ({ _id: id })),
    operation,
  );
}
