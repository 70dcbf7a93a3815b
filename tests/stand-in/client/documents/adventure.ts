import { WORLD_COLLECTIONS } from "../../shared/kinds";
import { getDocumentClass } from "../core/uuid";
import { filed, image, list, text } from "../data/shorthand";
import { Document } from "./document";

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
    // Nothing shows that v14 gives the picture of a v13 scene inside an Adventure to its level.
    for (const level of plan.toCreate.Scene?.flatMap(({ levels = [] }) => levels) ?? [])
      level.background.src = null;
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
