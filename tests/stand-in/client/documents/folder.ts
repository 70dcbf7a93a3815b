import { color, integer, link, name, object, text } from "../data/shorthand";
import { Document } from "./document";

export class Folder extends Document {
  static documentName = "Folder";
  static _fields() {
    return {
      name: name(),
      type: name(),
      description: text(),
      folder: link("Folder"),
      sorting: text("a"),
      sort: integer(),
      color: color(),
      _stats: object(),
    };
  }
  get contents() {
    return game.collections.get(this.type).filter(({ folder }) => folder === this);
  }
}
