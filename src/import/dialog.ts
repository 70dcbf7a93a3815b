import { catchRefusal } from "../host/refusal";
import { templatePath } from "../host/templates";
import { importMonster } from "./import-monster";
import { previewOf, type ImportPreview } from "./preview";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Paste a stat line, see what was understood, create the monster. */
export class ImportDialog extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    classes: ["lampbearer", "lb-import"],
    window: { title: "LAMPBEARER.Import.title", icon: "fa-solid fa-paste" },
    position: { width: 520 },
    actions: {
      create(this: ImportDialog) {
        return catchRefusal(() => this.#create());
      },
    },
  };

  static override PARTS = {
    paste: { template: templatePath("import/paste") },
    preview: { template: templatePath("import/preview") },
  };

  #text = "";
  #creating = false;

  protected override async _prepareContext(): Promise<ImportPreview> {
    return previewOf(this.#text);
  }

  protected override _attachPartListeners(partId: string, part: HTMLElement, options: object): void {
    super._attachPartListeners(partId, part, options);
    const box = part.querySelector("textarea");
    box?.addEventListener("input", () => {
      this.#text = box.value;
      void this.render({ parts: ["preview"] });
    });
  }

  async #create(): Promise<void> {
    if (this.#creating) return;
    this.#creating = true;
    try {
      const name = this.element.querySelector<HTMLInputElement>("[name=name]")?.value;
      const monster = await importMonster(this.#text, name);
      await this.close();
      await monster?.sheet?.render(true);
    } finally {
      this.#creating = false;
    }
  }
}
