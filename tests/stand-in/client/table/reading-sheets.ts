/** Read-only windows for the documents that the system has no sheet for. */
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { DocumentSheetV2 } from "../apps/sheets";
import { enrichHTML } from "../apps/text-editor";

class ReadingSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["reading-sheet"], position: { width: 620 } };
  static PARTS = { body: { template: "templates/reading-sheet.hbs" } };

  _toggleDisabled() {}
}

export class JournalEntrySheet extends ReadingSheet {
  async _prepareContext() {
    const pages = this.document.pages
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const section = async ({ id, name, text, isOwner }) => ({
      id,
      name,
      html: await enrichHTML(text.content, { secrets: isOwner }),
    });
    return { sections: await Promise.all(pages.map(section)) };
  }
  async _onRender(_context, { pageId }) {
    this.element.querySelector(`[data-page-id="${pageId}"]`)?.scrollIntoView();
  }
}

export class RollTableSheet extends ReadingSheet {
  static DEFAULT_OPTIONS = {
    actions: {
      drawResult() {
        return this.document.draw();
      },
    },
  };
  async _prepareContext() {
    const row = async ({ range, name, description }) => ({
      range: [...new Set(range)].join("–"),
      name,
      html: await enrichHTML(description),
    });
    return {
      sections: [{ html: await enrichHTML(this.document.description) }],
      rows: await Promise.all(this.document.results.map(row)),
      button: { action: "drawResult", label: "Draw" },
    };
  }
}

export class AdventureImporter extends ReadingSheet {
  static DEFAULT_OPTIONS = {
    actions: {
      async importAdventure() {
        await this.document.import();
        await this.close();
      },
    },
  };
  async _prepareContext() {
    return {
      sections: [{ html: await enrichHTML(this.document.description) }],
      button: game.user.isGM && { action: "importAdventure", label: "Import" },
    };
  }
}
