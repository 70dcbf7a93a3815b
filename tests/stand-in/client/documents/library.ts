/** Journals, tables, macros, folders and adventures. */
import { WORLD_COLLECTIONS } from "../../shared/kinds";
import { escapeHTML } from "../core/utils";
import { getDocumentClass } from "../core/uuid";
import { ArrayField } from "../data/nested-fields";
import { DocumentUUIDField } from "../data/simple-fields";
import {
  author,
  color,
  filed,
  flag,
  group,
  image,
  integer,
  link,
  list,
  name,
  object,
  ownership,
  text,
  typed,
} from "../data/shorthand";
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

export class TableResult extends Document {
  static documentName = "TableResult";
  static _fields() {
    return {
      type: text("text", { choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: text(),
      documentUuid: new DocumentUUIDField(),
      weight: integer(1),
      range: new ArrayField(integer(), { min: 2, max: 2 }),
      drawn: flag(),
      _stats: object(),
    };
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";
  static _fields() {
    return {
      ...filed(),
      img: image("icons/svg/d20-grey.svg"),
      description: text(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }
  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }
  async roll({ roll = Roll.create(this.formula) } = {}) {
    const rolled = await Roll.create(roll.formula).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }
  async draw({ displayChat = true, roll: given, ...options } = {}) {
    const { roll, results } = await this.roll({ roll: given });
    const content = results
      .map((result) => `<p>${escapeHTML(result.name)} ${result.description}</p>`)
      .join("");
    if (displayChat) await roll.toMessage({ flavor: escapeHTML(this.name), content }, options);
    return { roll, results };
  }
}

export class Macro extends Document {
  static documentName = "Macro";
  static _fields() {
    return {
      ...filed(),
      type: text("chat", { choices: ["chat", "script"] }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }
  _playerMay(user, action, changes) {
    return action === "create" || super._playerMay(user, "update", changes);
  }
  async execute(scope = {}) {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token: canvas.tokens?.get(speaker.token) ?? null,
      character: game.user.character,
      scope,
      ...scope,
    };
    const AsyncFunction = this.execute.constructor;
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(
      this,
      ...Object.values(names),
    );
  }
}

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

const ADVENTURE_CONTENT = Object.entries(WORLD_COLLECTIONS).filter(
  ([type]) => !["User", "ChatMessage"].includes(type),
);

export class Adventure extends Document {
  static documentName = "Adventure";
  static _fields() {
    const content = Object.fromEntries(ADVENTURE_CONTENT.map(([, field]) => [field, list()]));
    return {
      ...filed(),
      img: image(),
      caption: text(),
      description: text(),
      ...content,
      cards: list(),
      playlists: list(),
    };
  }

  _initialize() {
    super._initialize();
    for (const [type, field] of ADVENTURE_CONTENT)
      this[field] = new Set(this[field].map((data) => new (getDocumentClass(type))(data)));
  }

  /** Documents keep their ids, and replace any that the world already has. */
  async prepareImport() {
    const plan = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const [type, field] of ADVENTURE_CONTENT) {
      for (const document of this[field]) {
        (plan[game.collections.get(type).has(document.id) ? "toUpdate" : "toCreate"][type] ??= []).push(
          document.toObject(),
        );
        plan.documentCount++;
      }
    }
    return plan;
  }

  async importContent({ toCreate, toUpdate }) {
    const [created, updated] = [{}, {}];
    for (const [type, data] of Object.entries(toCreate))
      created[type] = await getDocumentClass(type).createDocuments(data, { keepId: true });
    for (const [type, data] of Object.entries(toUpdate))
      updated[type] = await getDocumentClass(type).updateDocuments(data, { diff: false, recursive: false });
    return { created, updated };
  }

  async import() {
    const result = await this.importContent(await this.prepareImport());
    Hooks.callAll("importAdventure", this, {}, result.created, result.updated);
    return result;
  }
}
