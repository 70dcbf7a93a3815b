import { applyChanges } from "../../shared/objects";
import { EmbeddedDataField } from "../data/nested-fields";
import { filed, image, typed } from "../data/shorthand";
import { Document } from "./document";
import { PrototypeToken } from "./token-data";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static _fields() {
    const img = image((data) => this.implementation.getDefaultArtwork(data).img);
    return { ...filed(), ...typed("Actor"), img, prototypeToken: new EmbeddedDataField(PrototypeToken) };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get itemTypes() {
    return Object.fromEntries(
      game.documentTypes.Item.map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }
  get appliedEffects() {
    return this.effects.filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.statuses.size);
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  prepareData() {
    this._basePrepared = false;
    super.prepareData();
  }
  prepareBaseData() {
    this._basePrepared = true;
    this.statuses = new Set();
  }
  prepareEmbeddedDocuments() {
    if (!this._basePrepared) throw new Error("An Actor's prepareBaseData must call super.");
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    const among = [scenes].flat();
    if (this.isToken) return among.includes(this.token.parent) ? [this.token] : [];
    if (this.pack) return [];
    return among.flatMap((scene) =>
      scene.tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink)),
    );
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = canvas.ready ? this.getDependentTokens({ scenes: canvas.scene, linked }) : [];
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(data = {}, context = {}) {
    const { randomImg, appendNumber, prependAdjective, ...prototype } = this.prototypeToken.toObject();
    return new CONFIG.Token.documentClass(applyChanges({ ...prototype, actorId: this.id }, data), context);
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const effect = await ActiveEffect.implementation.fromStatusEffect(statusId);
    const present = this.effects.filter((one) =>
      effect.id ? one.id === effect.id : one.statuses.size === 1 && one.statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.implementation.create(effect, { parent: this, keepId: true });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name: tokenName, texture } = this._source.prototypeToken;
    const src =
      texture.src === Actor.DEFAULT_ICON
        ? (data.img ?? this.constructor.getDefaultArtwork(this._source).texture.src)
        : texture.src;
    this.updateSource({ prototypeToken: { name: tokenName || this.name, texture: { src } } });
    return undefined;
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    this._updateDependentTokens(changes, options);
  }
  _onDescendantsChanged(options) {
    super._onDescendantsChanged(options);
    this._updateDependentTokens({}, options);
  }
  _updateDependentTokens(changes, options) {
    for (const token of this.getDependentTokens()) {
      if (!this.isToken) token._rebuildActor();
      token._onRelatedUpdate(changes, options);
    }
  }
}
