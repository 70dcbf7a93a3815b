import { getProperty } from "../../shared/objects";
import { fault } from "./strict";

/** Plain text may be passed where a key is allowed; this is what tells them apart. */
const KEY = /^[A-Z_]{3,}\.\S+$/;

export class Localization {
  lang = "en";
  translations = null;

  has(key) {
    if (!this.translations) throw fault(`"${key}" was translated before i18nInit.`);
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key) {
    if (this.has(key)) return getProperty(this.translations, key);
    if (KEY.test(key)) throw fault(`There is no translation of ${key}.`);
    return key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name) => {
      if (data[name] === undefined) throw fault(`${key} was formatted without {${name}}.`);
      return data[name];
    });
  }

  /** Gives a model's fields the labels and hints found under its `LOCALIZATION_PREFIXES`. */
  static localizeDataModel(model) {
    const visit = (field, strings) => {
      const children = field.element ? { element: field.element } : (field.fields ?? {});
      for (const [name, child] of Object.entries(children)) {
        const { label, hint } = strings?.[name] ?? {};
        if (typeof label === "string") child.label = label;
        if (typeof hint === "string") child.hint = hint;
        visit(child, strings?.[name]);
      }
    };
    for (const prefix of model.LOCALIZATION_PREFIXES)
      visit(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }
}
