import { track } from "../core/activity";
import { v14 } from "../core/generation";
import { flag, integer, link, list, object, text, typed } from "../data/shorthand";
import { Document } from "./document";
import { runTurnEvents } from "./turn-events";

export class Combat extends Document {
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
  get nextCombatant() {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }
  get started() {
    return this.round > 0;
  }
  get visible() {
    return true;
  }
  get isActive() {
    return this.active && (!this.scene || this.scene === game.scenes.current);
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

  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    return (
      rounds * CONFIG.time.roundTime +
      (rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0)) * CONFIG.time.turnTime
    );
  }

  async _moveTo(hook, round, turn, direction) {
    const changes = { round, turn };
    const options = {
      direction,
      worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) },
    };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  _firstTurnFrom(start) {
    return this.turns.findIndex(
      (combatant, index) => index >= start && !(this.settings.skipDefeated && combatant.isDefeated),
    );
  }

  async activate() {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    return Combat.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
  }
  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  async nextTurn() {
    const turn = this._firstTurnFrom((this.turn ?? -1) + 1);
    return !this.started || turn < 0 ? this.nextRound() : this._moveTo("combatTurn", this.round, turn, 1);
  }
  async nextRound() {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(0, this._firstTurnFrom(0));
    return this._moveTo("combatRound", this.round + 1, turn, 1);
  }
  async previousTurn() {
    if (!this.started) return this;
    return this.turn ? this._moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  async previousRound() {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return this._moveTo("combatRound", this.round - 1, turn, -1);
  }
  async endCombat() {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await foundry.applications.api.DialogV2.confirm({ window: { title: "End Encounter" }, content }))
      await this.delete();
    return this;
  }

  async rollInitiative(ids, { formula, updateTurn = true, messageOptions = {} } = {}) {
    const updates = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const whisper = combatant.hidden ? game.users.filter(({ isGM }) => isGM) : [];
      await roll.toMessage({
        speaker: { alias: combatant.name },
        flavor: "Initiative",
        whisper,
        ...messageOptions,
      });
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    return this;
  }
  rollAll(options) {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isOwner && one.initiative === null).map(({ id }) => id),
      options,
    );
  }
  rollNPC(options) {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isNPC && one.initiative === null).map(({ id }) => id),
      options,
    );
  }
  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }
  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      { turnEvents: false },
    );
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
