import { v13, v14 } from "../core/generation";
import { SetField } from "../data/nested-fields";
import { color, flag, image, integer, list, name, object, text, typed } from "../data/shorthand";
import { Document } from "./document";

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static _fields() {
    return {
      name: name(),
      ...typed("ActiveEffect", "base"),
      img: image(),
      disabled: flag(),
      duration: object(),
      description: text(),
      origin: text(null),
      tint: color("#ffffff"),
      transfer: flag(true),
      statuses: new SetField(text()),
      sort: integer(),
      _stats: object(),
      ...v13({ changes: list() }),
      ...v14({ showIcon: integer(1), start: object(null) }),
    };
  }
  static async fromStatusEffect(statusId) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not a status.`);
    const { id, hud, order, statuses = [], ...data } = status;
    return new this({ ...data, name: game.i18n.localize(data.name), statuses: [id, ...statuses] });
  }
  get active() {
    return !this.disabled;
  }
}
