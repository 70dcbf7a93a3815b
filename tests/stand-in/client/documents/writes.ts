import { EMBEDDED } from "../../shared/kinds";
import { getProperty } from "../../shared/objects";
import { getDocumentClass } from "../core/uuid";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests";

/** Creating, changing and deleting a document, its flags and the documents that it holds. */
export const WithWrites = (Base) =>
  class extends Base {
    static createDocuments(data = [], operation = {}) {
      return createDocuments(this.implementation, data, operation);
    }
    static updateDocuments(updates = [], operation = {}) {
      return updateDocuments(this.implementation, updates, operation);
    }
    static deleteDocuments(ids = [], operation = {}) {
      return deleteDocuments(this.implementation, ids, operation);
    }
    static async create(data, operation) {
      const created = await this.implementation.createDocuments([data].flat(), operation);
      return Array.isArray(data) ? created : created[0];
    }
    static async _preCreateOperation() {}
    static async _preUpdateOperation() {}
    static async _preDeleteOperation() {}
    static async _onCreateOperation() {}
    static async _onUpdateOperation() {}
    static async _onDeleteOperation() {}

    async update(changes = {}, operation = {}) {
      const [updated] = await this.constructor.updateDocuments([{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      });
      return updated;
    }
    async delete(operation = {}) {
      const [deleted] = await this.constructor.deleteDocuments([this.id], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      });
      return deleted;
    }
    clone(changes = {}, { keepId = false, save = false } = {}) {
      const copy = super.clone({ ...changes, _id: keepId ? this.id : null }, { pack: this.pack });
      return save ? this.constructor.create(copy, { parent: this.parent, keepId }) : copy;
    }

    getFlag(scope, key) {
      if (!["core", "world", game.system.id].includes(scope))
        throw new Error(`"${scope}" is not a flag scope.`);
      return getProperty(this.flags[scope], key);
    }
    setFlag(scope, key, value) {
      return this.update({ [`flags.${scope}.${key}`]: value });
    }
    unsetFlag(scope, key) {
      return this.update({ [`flags.${scope}.${key}`.replace(/[^.]+$/, "-=$&")]: null });
    }

    getEmbeddedCollection(name) {
      const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
      if (!collection) throw new Error(`A ${this.documentName} holds no ${name}.`);
      return collection;
    }
    getEmbeddedDocument(name, id, options) {
      return this.getEmbeddedCollection(name).get(id, options);
    }
    createEmbeddedDocuments(name, data, operation) {
      return getDocumentClass(name).createDocuments(data, { ...operation, parent: this });
    }
    updateEmbeddedDocuments(name, updates, operation) {
      return getDocumentClass(name).updateDocuments(updates, { ...operation, parent: this });
    }
    deleteEmbeddedDocuments(name, ids, operation) {
      return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this });
    }
  };
