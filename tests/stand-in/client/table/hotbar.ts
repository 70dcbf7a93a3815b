import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { TextEditor } from "../apps/text-editor";
import { Panel } from "./panel";

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends HandlebarsApplicationMixin(Panel) {
  static PARTS = { bar: { template: "templates/hotbar.hbs" } };
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    tag: "aside",
    actions: { execute: (_event, { dataset }) => macroIn(dataset.slot)?.execute() },
  };

  async _prepareContext() {
    return {
      slots: Array.from({ length: 10 }, (_, index) => ({ slot: index + 1, macro: macroIn(index + 1) })),
    };
  }

  async _onFirstRender() {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.#onDrop(event));
  }

  async #onDrop(event) {
    event.preventDefault();
    const slot = event.target.closest("[data-slot]")?.dataset.slot;
    const data = TextEditor.getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || data.type !== "Macro") return;
    const macro = await Macro.fromDropData(data);
    await game.user.assignHotbarMacro(macro.pack ? await Macro.create(macro) : macro, slot);
  }
}
