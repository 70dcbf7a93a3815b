import { track } from "../core/activity";

export class TokenLayer extends PIXI.Container {
  #byId = new Map();
  sortableChildren = true;
  hud = new CONFIG.Token.hudClass();

  get placeables() {
    return [...this.#byId.values()];
  }
  get controlled() {
    return this.placeables.filter((token) => token.controlled);
  }
  get hover() {
    return this.placeables.find((token) => token.hover) ?? null;
  }
  get(id) {
    return this.#byId.get(id);
  }
  releaseAll() {
    for (const token of this.controlled) token.release();
  }

  /** The topmost token that this user sees at a point. */
  _at({ x, y }) {
    this.sortChildren();
    return this.children.findLast((token) => token.visible && token.bounds.contains(x, y));
  }

  _add(document) {
    const token = this.addChild(new CONFIG.Token.objectClass(document));
    this.#byId.set(document.id, token);
    return track(token.draw());
  }

  _remove(id) {
    const token = this.get(id);
    token.release();
    token._setHover(false);
    token.initializeSources({ deleted: true });
    for (const user of token.targeted) user.targets.delete(token);
    this.#byId.delete(id);
    Hooks.callAll("destroyToken", token);
    token.destroy({ children: true });
  }

  _showTargets(user, ids) {
    const wanted = ids.flatMap((id) => this.get(id) ?? []);
    for (const token of new Set([...user.targets, ...wanted])) {
      const targeted = wanted.includes(token);
      if (targeted === user.targets.has(token)) continue;
      user.targets[targeted ? "add" : "delete"](token);
      token.targeted[targeted ? "add" : "delete"](user);
      token.renderFlags.set({ refreshState: true });
      Hooks.callAll("targetToken", user, token, targeted);
    }
  }
}
