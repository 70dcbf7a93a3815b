import { filed, flag, group, integer, list, name, object, ownership, text, typed } from "../data/shorthand";
import { Document } from "./document";

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static _fields() {
    return { ...filed(), categories: list() };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
  static _fields() {
    return {
      name: name(),
      ...typed("JournalEntryPage", "text"),
      title: group({ show: flag(true), level: integer(1) }),
      image: object(),
      video: object(),
      src: text(null),
      text: group({ content: text(), markdown: text(), format: integer(1) }),
      category: text(null),
      sort: integer(),
      ownership: ownership(-1),
      _stats: object(),
    };
  }
  get sheet() {
    return this.parent.sheet;
  }
}
