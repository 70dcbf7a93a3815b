import { menuEntry } from "../apps/context-menu";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { AbstractSidebarTab } from "./panel";

const part = (name) => ({ template: `templates/sidebar/tabs/combat/${name}.hbs`, scrollable: [""] });

function onControl(event, target) {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static PARTS = { header: part("header"), tracker: part("tracker"), footer: part("footer") };
  static DEFAULT_OPTIONS = {
    actions: {
      activateCombatant(event, target) {
        this._onCombatantMouseDown(event, target);
      },
      createCombat: () => Combat.implementation.create({ scene: game.scenes.current?.id, active: true }),
      rollInitiative: onControl,
      toggleDefeated: onControl,
      toggleHidden: onControl,
    },
  };

  constructor(options) {
    super(options);
    game.combats.apps.push(this);
  }

  get combats() {
    return game.combats.combats;
  }
  get viewed() {
    return game.combats.active ?? this.combats[0] ?? null;
  }

  async _preparePartContext(partId, context, options) {
    await super._preparePartContext(partId, context, options);
    await (partId === "tracker"
      ? this._prepareTrackerContext(context, options)
      : this._prepareCombatContext(context, options));
    return context;
  }

  async _prepareCombatContext(context) {
    const combat = this.viewed;
    Object.assign(context, {
      combat,
      user: game.user,
      hasCombat: combat !== null,
      control: combat?.combatant?.players.includes(game.user),
    });
  }

  async _prepareTrackerContext(context) {
    const combat = this.viewed;
    if (!combat) return;
    context.user = game.user;
    context.turns = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) context.turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat, combatant, index) {
    const { id, name, img, hidden, initiative, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = (combatant.actor?.temporaryEffects ?? []).map((effect) => ({
      img: effect.img,
      name: effect.name,
    }));
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isDefeated,
      isOwner,
      active,
      css,
      hasRolled: initiative !== null,
      effects: { icons, tooltip: "" },
    };
  }

  async _onFirstRender() {
    this._createContextMenu(this._getEntryContextOptions, ".combatant", {
      hookName: "getCombatTrackerContextOptions",
    });
  }

  _getEntryContextOptions() {
    const entry = (label, icon, run) =>
      menuEntry(
        label,
        `<i class="fa-solid fa-${icon}"></i>`,
        () => game.user.isGM,
        (row) => run(this.#combatantAt(row)),
      );
    return [
      entry("Clear Initiative", "rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry("Reroll Initiative", "dice-d20", (combatant) => this.viewed.rollInitiative([combatant.id])),
      entry("Remove Combatant", "trash", (combatant) => combatant.delete()),
    ];
  }

  #combatantAt(element) {
    return this.viewed.combatants.get(element.closest("[data-combatant-id]")?.dataset.combatantId, {
      strict: true,
    });
  }

  async _onClickAction(_event, target) {
    if (target.matches(".combat-control")) await this.viewed[target.dataset.action]();
  }

  _onCombatantMouseDown(event, target) {
    if (event.target.matches("input")) return;
    const { token, actor } = this.#combatantAt(target);
    if (event.detail === 2 && actor?.testUserPermission(game.user, "OBSERVER"))
      void actor.sheet.render({ force: true });
    else token?.object?.control();
  }

  async _onCombatantControl(_event, target) {
    const handlers = {
      rollInitiative: "_onRollInitiative",
      toggleDefeated: "_onToggleDefeatedStatus",
      toggleHidden: "_onToggleHidden",
    };
    return this[handlers[target.dataset.action]](this.#combatantAt(target));
  }
  _onRollInitiative(combatant) {
    return this.viewed.rollInitiative([combatant.id]);
  }
  _onToggleHidden(combatant) {
    return combatant.update({ hidden: !combatant.hidden });
  }
  async _onToggleDefeatedStatus(combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
