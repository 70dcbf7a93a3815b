import { deepClone, sameData } from "../../shared/objects";
import { DataField } from "../data/field";
import { DataModel } from "../data/model";
import { onMessage, request } from "./connection";
import { fault } from "./strict";

export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #world;

  constructor(stored) {
    this.#world = stored;
    onMessage("setting", ({ key, value, options, userId }) => {
      const unchanged = key in this.#world && sameData(this.#world[key], value);
      this.#world[key] = value;
      if (unchanged) return;
      this.#changed(key, options, userId);
      Hooks.callAll("updateSetting", { key, value }, { value }, options, userId);
    });
  }

  /** For the harness, and no part of Foundry. */
  _restore(stored) {
    const before = this.#world;
    this.#world = stored;
    for (const id of this.settings.keys())
      if (!id.startsWith("core.") && !sameData(before[id], stored[id])) this.#changed(id, {}, game.userId);
  }

  register(namespace, key, config) {
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  }

  registerMenu(namespace, key, config) {
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  #config(id) {
    if (!this.settings.has(id)) throw new Error(`"${id}" is not a registered setting.`);
    return this.settings.get(id);
  }

  #read(id) {
    const { scope, type, default: initial } = this.#config(id);
    const stored = scope === "world" ? this.#world[id] : (JSON.parse(localStorage.getItem(id)) ?? undefined);
    const value = deepClone(stored === undefined ? initial : stored);
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (type?.prototype instanceof DataModel) return new type(value ?? {});
    return [String, Number, Boolean].includes(type) && value !== undefined ? type(value) : value;
  }

  #changed(id, options, userId) {
    this.settings.get(id)?.onChange?.(this.#read(id), options, userId);
  }

  get(namespace, key) {
    return this.#read(`${namespace}.${key}`);
  }

  async set(namespace, key, given, options = {}) {
    const id = `${namespace}.${key}`;
    const { scope, type } = this.#config(id);
    let value = given;
    if (type instanceof DataField) type.assertValid((value = type.clean(given)));
    if (type?.prototype instanceof DataModel) value = new type(given).toObject();
    if (scope !== "world") {
      localStorage.setItem(id, JSON.stringify(value));
      this.#changed(id, options, game.userId);
    } else if (game.user.isGM) await request({ kind: "setting", key: id, value, options });
    else throw fault(`${game.user.name} may not change the world setting ${id}.`);
    return this.#read(id);
  }
}
