import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { AbstractSidebarTab } from "./panel";

const localize = (key) => game.i18n.localize(key ?? "");

function describe([id, { namespace, key, name, hint, type, choices = type?.choices }]) {
  const value = game.settings.get(namespace, key);
  const input = { boolean: "checkbox", number: "number" }[typeof value] ?? "text";
  return {
    id,
    value,
    input,
    choices,
    name: localize(name ?? type?.label),
    hint: localize(hint ?? type?.hint),
  };
}

/** Settings are edited in the tab itself, and saved as they change. */
export class Settings extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "settings";
  static PARTS = { settings: { template: "templates/sidebar/settings.hbs", scrollable: [""] } };
  static DEFAULT_OPTIONS = {
    actions: {
      openSubmenu: (_event, { dataset }) =>
        new (game.settings.menus.get(dataset.key).type)().render({ force: true }),
    },
  };

  async _prepareContext() {
    const { isGM } = game.user;
    return {
      menus: [...game.settings.menus]
        .filter(([, menu]) => isGM || !menu.restricted)
        .map(([id, menu]) => ({ ...menu, id })),
      settings: [...game.settings.settings]
        .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
        .map(describe),
    };
  }

  async _onFirstRender() {
    Hooks.on("updateSetting", ({ key }) => game.settings.settings.get(key)?.config && this.render());
    this.element.addEventListener("change", ({ target }) => {
      const { namespace, key } = game.settings.settings.get(target.name);
      void game.settings.set(namespace, key, target.type === "checkbox" ? target.checked : target.value);
    });
  }
}
