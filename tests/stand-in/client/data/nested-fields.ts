import { applyChanges, deepClone, isPlain } from "../../shared/objects";
import { DataField } from "./field";
import { ObjectField } from "./simple-fields";

export class SchemaField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field ${name} already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }
  getInitialValue(data) {
    return this.initial === undefined && this.required ? {} : super.getInitialValue(data);
  }
  get(name) {
    return Object.hasOwn(this.fields, name) ? this.fields[name] : undefined;
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  keys() {
    return Object.keys(this.fields);
  }
  entries() {
    return Object.entries(this.fields);
  }
  /** Foundry drops a key that is not in the schema; only `context.lenient` does so here. */
  _cast(value, context) {
    const given = value.toObject?.() ?? value;
    if (!isPlain(given)) return given;
    const stray =
      !context.lenient && Object.keys(given).find((key) => !this.has(key) && given[key] !== undefined);
    if (stray) throw new Error(`${this.fieldPath}.${stray} is not in the schema.`);
    const cleaned = {};
    for (const name in this.fields) {
      const inner = this.fields[name].clean(given[name], context);
      if (inner !== undefined) cleaned[name] = inner;
    }
    return cleaned;
  }
  _problem(value, context) {
    if (!isPlain(value)) return "must be an object";
    for (const name in this.fields) this.fields[name].assertValid(value[name], context);
    return false;
  }
  initialize(value, model) {
    return (
      value &&
      Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]))
    );
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(element, options) {
    super(options);
    this.element = Object.assign(element, { name: "element", parent: this });
  }
  _empty() {
    return [];
  }
  /** A form submits a list as an object keyed by index. */
  _cast(value, context) {
    const list = isPlain(value) ? Object.values(value) : value instanceof Set ? [...value] : [value].flat();
    return list.map((entry) => this.element.clean(entry, context));
  }
  _problem(value, context) {
    if (!Array.isArray(value)) return "must be an array";
    for (const entry of value) this.element.assertValid(entry, context);
    return (value.length < this.min || value.length > this.max) && "must have an allowed length";
  }
  initialize(value, model) {
    return value?.map((entry) => this.element.initialize(entry, model)) ?? value;
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = Object.assign(element, { name: "element", parent: this });
  }
  #each(value, transform) {
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, transform(entry)]));
  }
  _cast(value, context) {
    return this.#each(value, (entry) => this.element.clean(entry, context));
  }
  _problem(value, context) {
    this.#each(value, (entry) => this.element.assertValid(entry, context));
    return false;
  }
  initialize(value, model) {
    return value && this.#each(value, (entry) => this.element.initialize(entry, model));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }
  _cast(value, context) {
    return super._cast(isPlain(value) ? this.model.migrateData(value) : value, context);
  }
  initialize(value, parent) {
    return value && new this.model(value, { parent, adopt: true });
  }
}

/** A document's `system`, whose schema depends on the document's type. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  #model({ type }) {
    return CONFIG[this.documentName].dataModels[type];
  }
  /** An update migrates what it changes, not what it is laid over, and the result must be valid as it stands. */
  merge(old, change, { source }) {
    const Model = this.#model(source);
    const merged = applyChanges(deepClone(old), Model?.migrateData(change) ?? change);
    Model?.assertValid(Model.schema.clean(merged, { source: merged }));
    return merged;
  }
  _cast(value, { source }) {
    const data = value.toObject?.() ?? value;
    return this.#model(source)?.cleanData(data) ?? super._cast(data);
  }
  _problem(value, { source }) {
    this.#model(source)?.assertValid(value);
    return false;
  }
  initialize(value, parent) {
    const Model = this.#model(parent._source);
    return Model ? new Model(value, { parent, adopt: true }) : super.initialize(value);
  }
}
