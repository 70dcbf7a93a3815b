import { request } from "../core/connection";
import { onViewedLevel } from "./sources";
import { TokenArt } from "./token-art";
import { WithSources } from "./token-sources";

const MOVE_MS = 120;
const PLACING = ["x", "y", "width", "height", "elevation", "rotation", "hidden", "level"];

export class Token extends WithSources(TokenArt) {
  controlled = false;
  hover = false;
  isPreview = false;
  movementAnimationPromise = null;
  targeted = new Set();

  constructor(document) {
    super(document);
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
  get isVisible() {
    if (!onViewedLevel(this.document)) return false;
    if (game.user.isGM) return true;
    return (
      !this.document.hidden &&
      (!this.scene.tokenVision || this.isOwner || canvas.visibility.testVisibility(this.center))
    );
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
    this.movementAnimationPromise = arrived;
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
