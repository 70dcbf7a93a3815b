import { applyChanges, changesBetween, deepClone, expandObject, isPlain } from "../../shared/objects";
import { SchemaField } from "./nested-fields";

const schemas = new Map();
export const hidden = (value) => ({ value, writable: true, configurable: true, enumerable: false });

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `adopt` shares data that a parent has already cleaned; `lenient` forgives unknown keys outside `system`. */
  constructor(data = {}, { parent = null, adopt = false, lenient = false, ...options } = {}) {
    const model = this.constructor;
    const source = adopt ? data : model.cleanData(data.toObject?.() ?? expandObject(data), { lenient });
    if (!adopt) model.assertValid(source);
    Object.defineProperties(this, { _source: hidden(source), parent: hidden(parent) });
    this._configure(options);
    this._initialize(options);
  }

  static get schema() {
    if (!schemas.has(this)) {
      const name = this.prototype instanceof TypeDataModel ? "system" : this.documentName;
      schemas.set(this, Object.assign(new SchemaField(this.defineSchema()), { name }));
    }
    return schemas.get(this);
  }

  static migrateData(source) {
    return source;
  }

  static validateJoint() {}

  static cleanData(data = {}, context = {}) {
    const source = this.migrateData(data);
    return this.schema.clean(source, { ...context, source });
  }

  static assertValid(source) {
    this.schema.assertValid(source, { source });
    this.validateJoint(source);
  }

  get schema() {
    return this.constructor.schema;
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value === "function") Object.defineProperty(this, name, { get: value, configurable: true });
      else this[name] = value;
    }
  }

  reset() {
    this._initialize();
  }

  /** Returns what differs. Nothing changes unless all of it is valid. */
  updateSource(changes = {}, { dryRun = false, recursive = true } = {}) {
    const [before, after] = [{}, {}];
    const context = { source: this._source };
    for (const [key, change] of Object.entries(this.constructor.migrateData(expandObject(changes)))) {
      if (change === undefined) continue;
      const name = key.replace(/^==/, "");
      const field = this.schema.get(name);
      if (!field) throw new Error(`${this.schema.fieldPath}.${name} is not in the schema.`);
      const old = (before[name] = this._source[name]);
      const merges = recursive && name === key;
      let next = change;
      if (merges && field.merge) next = field.merge(old, change, context);
      else if (merges && isPlain(change) && isPlain(old)) next = applyChanges(deepClone(old), change);
      field.assertValid((after[name] = field.clean(next, context)), context);
    }
    this.constructor.validateJoint({ ...this._source, ...after });
    const difference = changesBetween(before, after);
    if (dryRun) return difference;
    for (const name of Object.keys(difference)) this._source[name] = after[name];
    this._initialize();
    return difference;
  }

  validate({ changes = {} } = {}) {
    return Boolean(this.updateSource(changes, { dryRun: true }));
  }

  clone(changes = {}, context = {}) {
    return new this.constructor(applyChanges(this.toObject(), changes), { parent: this.parent, ...context });
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    const plain = (value) =>
      value?.toObject?.(false) ?? (value instanceof Set ? [...value] : deepClone(value));
    return Object.fromEntries(this.schema.keys().map((name) => [name, plain(this[name])]));
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

export class RegionBehaviorType extends TypeDataModel {
  static events = {};
  static defineSchema() {
    return {};
  }
  get behavior() {
    return this.parent;
  }
  get region() {
    return this.parent.parent;
  }
  get scene() {
    return this.region.parent;
  }
}
