import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { fault } from "../core/strict";
import { Panel } from "./panel";

export class TokenHUD extends HandlebarsApplicationMixin(Panel) {
  static PARTS = { hud: { template: "templates/token-hud.hbs", root: true } };
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    actions: {
      async combat() {
        const tokens = canvas.tokens.controlled.map((token) => token.document);
        await TokenDocument.implementation[this.document.inCombat ? "deleteCombatants" : "createCombatants"](
          tokens,
        );
        await this.render();
      },
      visibility() {
        return this.document.update({ hidden: !this.document.hidden });
      },
      togglePalette() {
        this.element.classList.toggle("palette-open");
      },
      effect(_event, { dataset }) {
        return this.actor.toggleStatusEffect(dataset.statusId);
      },
    },
  };

  object;

  get document() {
    return this.object?.document;
  }
  get actor() {
    return this.document?.actor;
  }

  async bind(token) {
    if (!token.isOwner) throw fault(`${game.user.name} may not open the HUD of ${token.name}.`);
    await this.close();
    this.object = token;
    await this.render({ force: true });
  }

  _onClose() {
    this.object = undefined;
  }

  async _prepareContext() {
    const statuses = CONFIG.statusEffects
      .filter(({ hud }) => hud !== false)
      .map((status) => ({ ...status, active: this.actor?.statuses.has(status.id) }));
    return {
      statuses,
      isGM: game.user.isGM,
      hidden: this.document.hidden,
      inCombat: this.document.inCombat,
      canToggleCombat: game.user.isGM || game.combat,
    };
  }

  _insertElement(element) {
    document.querySelector("#hud").append(element);
  }

  /** The HUD is laid out for a square of 100 pixels, and scaled to the scene's only after its render hook. */
  async _postRender() {
    const { x, y, w, h } = this.object;
    const scale = canvas.grid.size / 100;
    Object.assign(this.element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${w / scale}px`,
      height: `${h / scale}px`,
      transform: `scale(${scale})`,
    });
  }
}
