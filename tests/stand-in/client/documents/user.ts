import { color, image, integer, link, name, object } from "../data/shorthand";
import { Document } from "./document";
import { OWNERSHIP } from "./ownership";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
const PLAYER_PERMISSIONS = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER", "WALL_DOORS"];

export class User extends Document {
  static documentName = "User";
  static _fields() {
    return {
      name: name(),
      role: integer(1),
      color: color(),
      avatar: image(),
      character: link("Actor"),
      hotbar: object(),
    };
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { active: false, viewedScene: null, targets: new Set() });
  }

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return game.users.activeGM === this;
  }
  can(permission) {
    return this.isGM || PLAYER_PERMISSIONS.includes(permission);
  }
  getUserLevel(user) {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  assignHotbarMacro(macro, slot) {
    return this.update(macro ? { [`hotbar.${slot}`]: macro.id } : { [`hotbar.-=${slot}`]: null });
  }

  _onUpdate(...args) {
    super._onUpdate(...args);
    void ui.hotbar?.render();
  }
}
