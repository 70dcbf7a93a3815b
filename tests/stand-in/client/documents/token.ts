import { applyDelta } from "../../shared/delta";
import { DEFAULT_LEVEL } from "../../shared/levels";
import { randomID } from "../../shared/objects";
import { generation, v14 } from "../core/generation";
import { hidden } from "../data/model";
import { EmbeddedDataField } from "../data/nested-fields";
import { flag, id, integer, list, number, text } from "../data/shorthand";
import { OWNERSHIP } from "./ownership";
import { CanvasDocument } from "./canvas-document";
import { ActorDelta, appearance } from "./token-data";

const BUILDING = Symbol("building");

export class TokenDocument extends CanvasDocument {
  static documentName = "Token";

  static _fields() {
    return {
      ...appearance(),
      actorId: id(),
      delta: new EmbeddedDataField(ActorDelta),
      x: integer(),
      y: integer(),
      elevation: number(),
      sort: integer(),
      shape: integer(4),
      locked: flag(),
      hidden: flag(),
      _movementHistory: list(),
      _regions: list(id()),
      ...v14({ level: text(DEFAULT_LEVEL) }),
    };
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    if (!combat && !game.user.isGM) throw new Error("There is no encounter to join.");
    const joined =
      combat ?? (await Combat.implementation.create({ scene: tokens[0].parent.id, active: true }));
    const data = tokens
      .filter((token) => !joined.getCombatantsByToken(token).length)
      .map((token) => ({
        tokenId: token.id,
        sceneId: token.parent.id,
        actorId: token.actorId,
        hidden: token.hidden,
      }));
    return joined.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens, { combat = game.combat } = {}) {
    return combat.deleteEmbeddedDocuments(
      "Combatant",
      tokens.flatMap((token) => combat.getCombatantsByToken(token)).map(({ id }) => id),
    );
  }

  _configure(options) {
    super._configure(options);
    Object.defineProperties(this, { _actor: hidden(null), _lastPosition: hidden(null) });
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (this._actor === BUILDING) throw new Error("token.actor was read while that actor was being built.");
    if (this._actor || (generation === 14 && !game._worldLoaded)) return this._actor;
    this._actor = BUILDING;
    let built = null;
    try {
      built = new CONFIG.Actor.documentClass(applyDelta(this.baseActor._source, this._source.delta), {
        parent: this,
      });
    } finally {
      this._actor = built;
    }
    if (generation === 14) this._onDeltaMaterialized();
    return built;
  }
  _onDeltaMaterialized() {}

  _storeDelta(delta) {
    this._source.delta = ActorDelta.cleanData(delta);
    this.delta = new ActorDelta(this._source.delta, { parent: this, adopt: true });
  }

  _rebuildActor() {
    if (!this._actor || !this.baseActor) return;
    this._actor._source = this._actor.constructor.cleanData(
      applyDelta(this.baseActor._source, this._source.delta),
    );
    this._actor.reset();
    this._actor.render();
  }

  updateSource(changes, options) {
    const difference = super.updateSource(changes, options);
    if (!options?.dryRun && ("delta" in difference || "actorId" in difference)) this._rebuildActor();
    return difference;
  }

  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }
  get isSecret() {
    return this.disposition === -2 && !this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }
  _playerMay(user, action, changes) {
    return action === "update" && this.testUserPermission(user, "OWNER") && !("hidden" in changes);
  }

  prepareBaseData() {
    this._prepareDetectionModes();
  }
  _prepareDetectionModes() {
    if (!this.sight.enabled) return;
    const modes = {
      lightPerception: { enabled: true, range: Infinity },
      basicSight: { enabled: true, range: this.sight.range },
    };
    this.detectionModes =
      generation === 14 ? modes : Object.entries(modes).map(([id, mode]) => ({ id, ...mode }));
  }

  getSize({ width = this.width, height = this.height } = {}) {
    return { width: width * this.parent.grid.size, height: height * this.parent.grid.size };
  }
  getCenterPoint(data = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  async _preCreate(data, options, user) {
    if (generation === 14 && !this.parent.levels.has(this.level))
      throw new Error(`The scene has no level "${this.level}".`);
    for (const item of this._source.delta.items) item._id ??= randomID();
    return super._preCreate(data, options, user);
  }

  _beforeUpdate() {
    this._lastPosition = { x: this.x, y: this.y };
  }

  _onUpdate(changes, options, userId) {
    if (("x" in changes || "y" in changes) && options.animate !== false)
      this.object?._lagBehind(this._lastPosition);
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) this._onRelatedUpdate(changes.delta, options);
  }

  _onRelatedUpdate(changes) {
    if (changes?.ownership) this.object?.initializeVisionSource();
    this.object?.renderFlags.set({ refreshBars: true, redrawEffects: true });
    if (this.rendered && canvas.tokens.hud.object === this.object) void canvas.tokens.hud.render();
    if (this.inCombat) void ui.combat?.render();
  }

  static async _onDeleteOperation(tokens, _operation, user) {
    if (!user.isSelf) return;
    for (const combat of game.combats) await TokenDocument.deleteCombatants(tokens, { combat });
  }
}
