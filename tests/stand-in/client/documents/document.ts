import { fromUuid, getDocumentClass } from "../core/uuid";
import { DataModel, hidden, TypeDataModel } from "../data/model";
import { embedded, id, object } from "../data/shorthand";
import { WithOwnership } from "./ownership";
import { WithWrites } from "./writes";

/** Documents being initialised: they prepare their children themselves, in order. */
const initializing = new Set();
const typeModel = (document) => (document.system instanceof TypeDataModel ? document.system : null);

/** Identity, preparation and the events that a subclass may override. */
export class Document extends WithWrites(WithOwnership(DataModel)) {
  static defineSchema() {
    return { _id: id(), ...this._fields(), ...embedded(this.documentName), flags: object() };
  }
  static get implementation() {
    return getDocumentClass(this.documentName);
  }
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }
  static async fromDropData({ data, uuid }) {
    return data ? new this.implementation(data) : fromUuid(uuid);
  }

  _configure({ pack = null }) {
    Object.defineProperties(this, {
      collections: hidden({}),
      apps: hidden({}),
      pack: hidden(this.parent?.pack ?? pack),
      _sheet: hidden(null),
    });
  }

  _initialize() {
    initializing.add(this);
    try {
      super._initialize();
    } finally {
      initializing.delete(this);
    }
    if (game._documentsReady && (this.documentName === "Actor" || !initializing.has(this.parent)))
      this.prepareData();
  }

  prepareData() {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections))
      for (const child of collection) child.prepareData();
  }
  prepareDerivedData() {}

  get id() {
    return this._source._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get uuid() {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    const sheets = Object.values(CONFIG[this.documentName].sheetClasses[this.type ?? "base"] ?? {});
    const Sheet = (sheets.findLast((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }
  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(...args) {
    return typeModel(this)?._preCreate(...args);
  }
  async _preUpdate(...args) {
    return typeModel(this)?._preUpdate(...args);
  }
  async _preDelete(...args) {
    return typeModel(this)?._preDelete(...args);
  }
  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    typeModel(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changes, options, userId) {
    if (options.render !== false) this.render();
    typeModel(this)?._onUpdate(changes, options, userId);
  }
  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) void app.close();
    typeModel(this)?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(...args) {
    this._onDescendantsChanged(args.at(-2));
  }
  _onUpdateDescendantDocuments(...args) {
    this._onDescendantsChanged(args.at(-2));
  }
  _onDeleteDescendantDocuments(...args) {
    this._onDescendantsChanged(args.at(-2));
  }
  _onDescendantsChanged(options) {
    if (options.render !== false) this.render();
  }
}
