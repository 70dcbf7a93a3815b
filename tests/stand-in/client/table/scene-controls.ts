import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { Panel } from "./panel";

const shown = (record) =>
  Object.values(record)
    .filter(({ visible = true }) => visible)
    .sort((a, b) => a.order - b.order);

function coreControls() {
  const select = { name: "select", order: 1, title: "Select", icon: "fa-solid fa-expand" };
  return {
    tokens: {
      name: "tokens",
      order: 1,
      title: "Tokens",
      icon: "fa-solid fa-user-large",
      activeTool: "select",
      tools: { select },
    },
    ...(game.user.isGM && {
      lighting: { name: "lighting", order: 2, title: "Lighting", icon: "fa-solid fa-lightbulb", tools: {} },
    }),
  };
}

export class SceneControls extends HandlebarsApplicationMixin(Panel) {
  static PARTS = { controls: { template: "templates/scene-controls.hbs", root: true } };
  static DEFAULT_OPTIONS = {
    id: "scene-controls",
    tag: "aside",
    actions: {
      control(_event, { dataset }) {
        return this.activate({ control: dataset.control });
      },
      tool(event, { dataset }) {
        const tool = this.control.tools[dataset.tool];
        if (tool.toggle) tool.active = !tool.active;
        tool.onChange?.(event, tool.toggle ? tool.active : true);
        return this.render();
      },
    },
  };

  #active = "tokens";
  controls;

  get control() {
    return this.controls[this.#active];
  }

  async activate({ control }) {
    this.#active = control;
    await this.render();
  }

  async _prepareContext({ reset }) {
    if (reset || !this.controls) Hooks.callAll("getSceneControlButtons", (this.controls = coreControls()));
    return { controls: shown(this.controls), tools: shown(this.control.tools), active: this.#active };
  }
}
