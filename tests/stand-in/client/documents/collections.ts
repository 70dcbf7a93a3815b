import { deepClone, getProperty, setProperty } from "../../shared/objects";
import { Collection } from "../core/collection";
import { getDocumentClass } from "../core/uuid";

function registerSheet(
  { documentName },
  scope,
  cls,
  { types = game.documentTypes[documentName] ?? ["base"], makeDefault = false, label } = {},
) {
  for (const type of types)
    (CONFIG[documentName].sheetClasses[type] ??= {})[`${scope}.${cls.name}`] = {
      cls,
      default: makeDefault,
      label,
    };
}

export class WorldCollection extends Collection {
  apps = [];
  static registerSheet(...args) {
    registerSheet(this, ...args);
  }
  render() {
    for (const app of this.apps) void app.render();
  }
  fromCompendium(document, { keepId = false } = {}) {
    const { _id, folder, sort, ownership, ...data } = document.toObject?.() ?? deepClone(document);
    if (document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    return keepId ? { ...data, _id } : data;
  }
  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const document = await pack.getDocument(id);
    return document.constructor.create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

export class Users extends WorldCollection {
  get activeGM() {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
  get viewed() {
    return ui.combat?.viewed ?? null;
  }
}

export class CompendiumCollection extends Collection {
  #stored;
  locked = true;

  constructor(metadata, stored) {
    super();
    this.#stored = stored;
    this.metadata = { ...metadata, id: `${game.system.id}.${metadata.name}`, packageName: game.system.id };
    Object.assign(this, { collection: this.metadata.id, documentName: metadata.type, title: metadata.label });
    const entry = ({ _id, name, img, type }) => [_id, { _id, name, img, type, uuid: this.getUuid(_id) }];
    this.index = new Collection(stored.map(entry));
  }

  get visible() {
    return (
      game.user.isGM ||
      (this.metadata.ownership?.PLAYER ?? (this.metadata.ownership ? "NONE" : "OBSERVER")) !== "NONE"
    );
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** Nothing is cached for `get`: Foundry's cache expires. */
  async getDocument(id) {
    const data = this.#stored.find(({ _id }) => _id === id);
    return data && new (getDocumentClass(this.documentName))(data, { pack: this.collection });
  }

  async getDocuments(query = {}) {
    const matches = (data) =>
      Object.entries(query).every(([key, value]) =>
        key.endsWith("__in")
          ? value.includes(getProperty(data, key.slice(0, -4)))
          : getProperty(data, key) === value,
      );
    return Promise.all(this.#stored.filter(matches).map(({ _id }) => this.getDocument(_id)));
  }
}
