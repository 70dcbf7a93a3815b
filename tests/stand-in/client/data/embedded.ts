import { applyChanges, deepClone, randomID } from "../../shared/objects";
import { Collection } from "../core/collection";
import { getDocumentClass } from "../core/uuid";
import { DataField } from "./field";

class EmbeddedCollection extends Collection {
  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

/** Documents held by another. They share its source, and stay the same objects when it is reset. */
export class EmbeddedCollectionField extends DataField {
  constructor(documentName) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  _cast(entries, { lenient }) {
    const model = getDocumentClass(this.documentName);
    return [...entries].map((entry) => {
      const data = model.cleanData(entry.toObject?.() ?? entry, { lenient });
      data._id ??= randomID();
      return data;
    });
  }

  _problem(entries) {
    for (const entry of entries) getDocumentClass(this.documentName).assertValid(entry);
    return new Set(entries.map(({ _id }) => _id)).size < entries.length && "must not repeat an id";
  }

  /** An update through the parent changes or adds documents by id, and removes none. */
  merge(entries, changes) {
    const merged = deepClone(entries);
    for (const change of changes) {
      const present = merged.find(({ _id }) => _id === change._id);
      if (present) applyChanges(present, change);
      else merged.push(change);
    }
    return merged;
  }

  initialize(entries, parent) {
    const collection = (parent.collections[this.name] ??= new EmbeddedCollection());
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of entries) {
      const document = known.get(source._id);
      if (document) Object.assign(document, { _source: source }).reset();
      collection.set(
        source._id,
        document ?? new (getDocumentClass(this.documentName))(source, { parent, adopt: true }),
      );
    }
    return collection;
  }
}
