import { track } from "../core/activity";
import { label } from "./label";
import { loadTexture } from "./textures";

const BORDERS = { "-2": 0xa612d4, "-1": 0xe72124, 0: 0xf1d836, 1: 0x43dfdf, controlled: 0xff9829 };

/** How a token is drawn, and redrawn when a render flag is raised. */
export class TokenArt extends PIXI.Container {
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
}
