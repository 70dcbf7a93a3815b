import { track } from "../core/activity";
import { v14 } from "../core/generation";
import { flag, integer, link, list, object, text, typed } from "../data/shorthand";
import { WithInitiative } from "./combat-initiative";
import { WithTurns } from "./combat-turns";
import { Document } from "./document";
import { runTurnEvents } from "./turn-events";

export class Combat extends WithInitiative(WithTurns(Document)) {
  static documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  static _fields() {
    return {
      ...typed("Combat", "base"),
      scene: link("Scene"),
      groups: list(),
      active: flag(),
      round: integer(0, { min: 0 }),
      turn: integer(null, { min: 0 }),
      sort: integer(),
      _stats: object(),
      ...v14({ name: text() }),
    };
  }

  _configure(options) {
    super._configure(options);
    this.turns = [];
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }
  get visible() {
    return true;
  }
  get isView() {
    return ui.combat?.viewed === this;
  }
  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  _playerMay(_user, action, changes) {
    return action === "update" && Object.keys(changes).every((key) => ["round", "turn"].includes(key));
  }

  prepareDerivedData() {
    if (this.combatants.size && !this.turns.length) this.setupTurns();
    this.current ??= this._getCurrentState();
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant) {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor) {
    return actor.isToken
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  async activate() {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    return Combat.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
  }
  async endCombat() {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await foundry.applications.api.DialogV2.confirm({ window: { title: "End Encounter" }, content }))
      await this.delete();
    return this;
  }

  _afterChange(options, resort) {
    const before = this.current;
    if (resort) this.setupTurns();
    this.current = this._getCurrentState();
    this.previous = before;
    const moved = ["round", "combatantId", ...(resort ? [] : ["turn"])].some(
      (key) => before[key] !== this.current[key],
    );
    if (moved && options.turnEvents !== false) void track(this._manageTurnEvents());
    if (options.render !== false) void ui.combat?.render();
  }
  async _manageTurnEvents() {
    if (!this.started) return;
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this._afterChange(options, "combatants" in changes);
  }
  _onDescendantsChanged(options) {
    super._onDescendantsChanged(options);
    this._afterChange(options, true);
  }
  _onCreateDescendantDocuments(parent, collection, combatants, ...rest) {
    super._onCreateDescendantDocuments(parent, collection, combatants, ...rest);
    if (game.user.isActiveGM) for (const combatant of combatants) void track(this._onEnter(combatant));
  }
  _onDeleteDescendantDocuments(parent, collection, combatants, ...rest) {
    super._onDeleteDescendantDocuments(parent, collection, combatants, ...rest);
    if (game.user.isActiveGM) for (const combatant of combatants) void track(this._onExit(combatant));
  }

  async _onEnter() {}
  async _onExit() {}
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
