import { track } from "../core/activity";
import { request } from "../core/connection";
import { label } from "./label";
import { onViewedLevel, PointSource } from "./sources";
import { loadTexture } from "./textures";

const MOVE_MS = 120;
const SIGHT_SQUARES = 30;
const PLACING = ["x", "y", "width", "height", "elevation", "rotation", "hidden", "level"];
const BORDERS = { "-2": 0xa612d4, "-1": 0xe72124, 0: 0xf1d836, 1: 0x43dfdf, controlled: 0xff9829 };

export class Token extends PIXI.Container {
  static embeddedName = "Token";
  controlled = false;
  hover = false;
  isPreview = false;
  movementAnimationPromise = null;
  targeted = new Set();
  _plannedMovement = {};
  /** Flags raised since the last frame. */
  _flags = {};
  renderFlags = {
    set: (flags) => {
      Object.assign(this._flags, flags);
      canvas._requestFrame();
    },
  };

  constructor(document) {
    super();
    this.document = document;
    this.ruler = new CONFIG.Token.rulerClass(this);
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get sourceId() {
    return `Token.${this.id}`;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get combatant() {
    return this.document.combatant;
  }
  get isTargeted() {
    return this.targeted.has(game.user);
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center() {
    return this.document.getCenterPoint();
  }
  get bounds() {
    return new PIXI.Rectangle(this.x, this.y, this.w, this.h);
  }
  get externalRadius() {
    return Math.min(this.w, this.h) / 2;
  }
  get emitsLight() {
    return Boolean(this.light?.active);
  }

  get isVisible() {
    if (!onViewedLevel(this.document)) return false;
    if (game.user.isGM) return true;
    return (
      !this.document.hidden &&
      (!this.scene.tokenVision || this.isOwner || canvas.visibility.testVisibility(this.center))
    );
  }

  async draw() {
    for (const child of this.removeChildren()) child.destroy({ children: true });
    this._drawn = false;
    await this._draw({});
    if (this.destroyed) return this;
    Hooks.callAll("drawToken", this);
    this._drawn = true;
    this.initializeSources();
    this.renderFlags.set({ refresh: true, redrawEffects: true });
    this._refresh();
    return this;
  }

  async _draw() {
    const texture = this.document.texture.src && (await loadTexture(this.document.texture.src));
    this.mesh = this.addChild(new PIXI.Sprite(texture ?? undefined));
    this.border = this.addChild(new PIXI.Graphics());
    this.effects = this.addChild(new PIXI.Container());
    this.nameplate = this.addChild(label());
  }

  _refresh() {
    if (!this._drawn || !Object.keys(this._flags).length) return;
    const raised = this._flags;
    this._flags = {};
    const flags = raised.refresh
      ? { ...raised, refreshState: true, refreshVisibility: true, refreshSize: true, refreshPosition: true }
      : raised;
    if (flags.redraw) return void track(this.draw());
    this._applyRenderFlags(flags);
    Hooks.callAll("refreshToken", this, flags);
  }

  _applyRenderFlags(flags) {
    if (flags.refreshState) this._refreshState();
    if (flags.refreshVisibility) this._refreshVisibility();
    if (flags.refreshPosition) this._refreshPosition();
    if (flags.refreshSize) this._refreshSize();
    if (flags.redrawEffects) void track(this._drawEffects());
  }

  _refreshPosition() {
    this.position.set(this.document._source.x, this.document._source.y);
  }

  _refreshVisibility() {
    this.visible = this.isVisible;
  }

  _refreshSize() {
    const { w, h, document } = this;
    Object.assign(this.mesh, {
      width: w * Math.abs(document.texture.scaleX),
      height: h * Math.abs(document.texture.scaleY),
      x: w / 2,
      y: h / 2,
    }).anchor.set(0.5);
    this.nameplate.position.set(w / 2, h * 0.92);
  }

  _refreshState() {
    const { w, h, document, controlled, hover } = this;
    this.zIndex = document.elevation * 1e9 + document.sort + (hover || controlled ? 0.5 : 0);
    this.mesh.alpha = document.alpha * (document.hidden ? 0.5 : 1);
    this.mesh.tint = Number(document.texture.tint ?? 0xffffff);
    this.border.clear();
    if (controlled || hover)
      this.border
        .lineStyle(w / 25, BORDERS[controlled ? "controlled" : document.disposition])
        .drawRoundedRect(0, 0, w, h, w / 12);
    for (const user of this.targeted)
      this.border.lineStyle(w / 16, Number(user.color)).drawCircle(w / 2, h / 2, w / 2);
    const named = {
      0: false,
      10: controlled,
      20: hover && this.isOwner,
      30: hover,
      40: this.isOwner,
      50: true,
    }[document.displayName];
    Object.assign(this.nameplate, { text: document.name, visible: named && !document.isSecret });
  }

  async _drawEffects() {
    const textures = await Promise.all(
      (this.actor?.temporaryEffects ?? []).map(({ img }) => loadTexture(img)),
    );
    if (this.effects.destroyed) return;
    const size = this.w / 4;
    this.effects.removeChildren();
    textures.forEach((texture, index) =>
      this.effects.addChild(
        Object.assign(new PIXI.Sprite(texture), { width: size, height: size, y: index * size }),
      ),
    );
    canvas._requestFrame();
  }

  getLightRadius(units) {
    return units === 0 ? 0 : Math.abs(units) * canvas.dimensions.distancePixels + this.externalRadius;
  }

  initializeSources(options) {
    this.initializeLightSource(options);
    this.initializeVisionSource(options);
  }

  initializeLightSource({ deleted = false } = {}) {
    const { light, rotation, hidden } = this.document;
    const reach = {
      dim: this.getLightRadius(light.dim),
      bright: this.getLightRadius(light.bright),
      externalRadius: this.externalRadius,
    };
    const data = {
      ...light.toObject(false),
      ...this.center,
      ...reach,
      rotation,
      disabled: hidden || !onViewedLevel(this.document),
    };
    this.light = deleted || !(light.dim || light.bright) ? undefined : new PointSource(this, "light", data);
    canvas.effects.setLight(this.sourceId, this.light);
  }

  /** The GM always sees the whole map; a player sees through every token they own. */
  initializeVisionSource({ deleted = false } = {}) {
    const { sight, hidden } = this.document;
    const sees = !deleted && sight.enabled && !hidden && this.isOwner && !game.user.isGM;
    const dim = SIGHT_SQUARES * canvas.grid.size;
    const unlit = Math.min(dim, this.getLightRadius(sight.range ?? Infinity));
    this.vision = sees
      ? new PointSource(this, "sight", {
          ...this.center,
          dim,
          bright: unlit,
          radius: unlit,
          visionMode: sight.visionMode,
        })
      : undefined;
    if (sees) canvas.effects.visionSources.set(this.sourceId, this.vision);
    else canvas.effects.visionSources.delete(this.sourceId);
    canvas.perception.update({ refreshVision: true });
  }

  /** Holds the document's prepared position back for a moment, as an animation does. */
  _lagBehind(position) {
    Object.assign(this.document, position);
    const arrived = new Promise((resolve) => setTimeout(resolve, MOVE_MS)).then(() => {
      if (this.destroyed || this.movementAnimationPromise !== arrived) return;
      this.movementAnimationPromise = null;
      Object.assign(this.document, { x: this.document._source.x, y: this.document._source.y });
      this.initializeSources();
    });
    void track((this.movementAnimationPromise = arrived));
  }

  _onUpdate(changes) {
    const placed = PLACING.some((key) => key in changes);
    if (placed || "light" in changes) this.initializeLightSource();
    if (placed || "sight" in changes) this.initializeVisionSource();
    this.renderFlags.set({ refresh: true, redraw: changes.texture?.src !== undefined });
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setState("controlled", true, "controlToken");
    return true;
  }
  release() {
    if (canvas.tokens.hud.object === this) void canvas.tokens.hud.close();
    this.#setState("controlled", false, "controlToken");
  }
  _setHover(hover) {
    this.#setState("hover", hover, "hoverToken");
  }
  #setState(state, value, hook) {
    if (this[state] === value) return;
    this[state] = value;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll(hook, this, value);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers ? [] : [...game.user.targets].filter((token) => token !== this);
    const ids = [...others, ...(targeted ? [this] : [])].map(({ id }) => id);
    canvas.tokens._showTargets(game.user, ids);
    void request({ kind: "targets", ids });
  }
}
