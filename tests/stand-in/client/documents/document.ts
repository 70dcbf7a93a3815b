import { EMBEDDED } from "../../shared/kinds";
import { getProperty } from "../../shared/objects";
import { fromUuid, getDocumentClass } from "../core/uuid";
import { DataModel, hidden, TypeDataModel } from "../data/model";
import { embedded, id, object } from "../data/shorthand";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** Documents being initialised: they prepare their children themselves, in order. */
const initializing = new Set();
const typeModel = (document) => (document.system instanceof TypeDataModel ? document.system : null);

/** Storage, preparation and the events that a subclass may override. */
export class Document extends DataModel {
  static defineSchema() {
    return { _id: id(), ...this._fields(), ...embedded(this.documentName), flags: object() };
  }
  static get implementation() {
    return getDocumentClass(this.documentName);
  }
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }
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
  static defaultName({ type } = {}) {
    return type ? game.i18n.localize(`TYPES.${this.documentName}.${type}`) : this.documentName;
  }
  static async fromDropData({ data, uuid }) {
    return data ? new this.implementation(data) : fromUuid(uuid);
  }
  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}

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
  get isEmbedded() {
    return this.parent !== null;
  }
  get inCompendium() {
    return this.pack !== null;
  }
  get uuid() {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  getUserLevel(user = game.user) {
    if (this.pack) return OWNERSHIP.OBSERVER;
    const level = this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.INHERIT;
    const inherits = level === OWNERSHIP.INHERIT || (this.parent && this.documentName === "Item");
    return inherits ? (this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE) : level;
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const [level, needed] = [
      user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user),
      OWNERSHIP[permission] ?? permission,
    ];
    return exact ? level === needed : level >= needed;
  }
  canUserModify(user, action, changes = {}) {
    return user.isGM || this._playerMay(user, action, changes);
  }
  _playerMay(user, action, changes) {
    if (action !== "update") return this.parent?.testUserPermission(user, "OWNER") ?? false;
    return this.testUserPermission(user, "OWNER") && !("ownership" in changes);
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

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
