import { ApplicationV2 } from "../apps/application";
import { menuEntry } from "../apps/context-menu";
import { DialogV2 } from "../apps/dialog";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { fromUuid, getDocumentClass } from "../core/uuid";
import { AbstractSidebarTab } from "./panel";

const PARTS = {
  directory: { template: "templates/sidebar/directory.hbs", root: true, scrollable: [".directory-list"] },
};
const byName = (a, b) => a.name.localeCompare(b.name);

/** What clicking a directory entry, a link or a map note does. */
export async function openDocument(uuid) {
  const document = await fromUuid(uuid);
  if (document.documentName === "Scene" && !document.pack) await document.view();
  else if (document.documentName === "Macro") await document.execute();
  else if (document.visible) await document.sheet?.render({ force: true, pageId: document.id });
}

const activateEntry = (_event, target) => openDocument(target.closest("[data-uuid]").dataset.uuid);

async function createEntry() {
  const model = getDocumentClass(this.constructor.documentName);
  const types = model.TYPES.map(
    (type) => `<option value="${type}">${game.i18n.localize(`TYPES.${model.documentName}.${type}`)}</option>`,
  );
  const content = `<input type="text" name="name" aria-label="Name" required autofocus><select name="type" aria-label="Type">${types.join("")}</select>`;
  const data = await DialogV2.input({ window: { title: `Create ${model.documentName}` }, content });
  if (data) await model.create(data, { renderSheet: true });
}

class DocumentDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static PARTS = PARTS;
  static DEFAULT_OPTIONS = { classes: ["directory"], actions: { activateEntry, createEntry } };

  constructor(options) {
    super(options);
    this.collection.apps.push(this);
  }
  get collection() {
    return game.collections.get(this.constructor.documentName);
  }

  async _prepareContext() {
    const { documentName } = this.constructor;
    const creates = game.user.isGM && ["Actor", "Item"].includes(documentName) && documentName;
    return { creates, entries: this.collection.filter((document) => document.visible).sort(byName) };
  }

  async _onFirstRender() {
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", {
      hookName: `get${this.constructor.documentName}ContextOptions`,
    });
  }

  _getEntryContextOptions() {
    const entry = (label, method) =>
      menuEntry(
        label,
        "",
        () => game.user.isGM,
        (row) => this.collection.get(row.dataset.entryId)[method](),
      );
    return [...(this.tabName === "scenes" ? [entry("Activate", "activate")] : []), entry("Delete", "delete")];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static documentName = "Actor";
}
export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static documentName = "Item";
}
export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";
  static documentName = "Scene";
}
export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static documentName = "JournalEntry";
}
export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
  static documentName = "RollTable";
}

class Compendium extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = PARTS;
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory"],
    position: { width: 270, height: 600, left: 8, top: 100 },
    actions: { activateEntry },
  };

  async _prepareContext() {
    return { entries: this.options.collection.index.contents.sort(byName) };
  }
}

export function openPack(collection) {
  return new Compendium({
    id: `compendium-${collection.metadata.name}`,
    collection,
    window: { title: collection.title },
  }).render({ force: true });
}

export class CompendiumDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "compendium";
  static PARTS = PARTS;
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry: (_event, target) =>
        openPack(game.packs.get(target.closest("[data-entry-id]").dataset.entryId)),
    },
  };

  async _prepareContext() {
    return {
      entries: game.packs
        .filter((pack) => pack.visible)
        .map((pack) => ({ _id: pack.collection, name: pack.title, img: "icons/svg/book.svg" })),
    };
  }
}
