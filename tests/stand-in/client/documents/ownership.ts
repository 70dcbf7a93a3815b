export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** Who may see and change a document. */
export const WithOwnership = (Base) =>
  class extends Base {
    getUserLevel(user = game.user) {
      if (this.pack) return OWNERSHIP.OBSERVER;
      const level = this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.INHERIT;
      const inherits = level === OWNERSHIP.INHERIT || (this.parent && this.documentName === "Item");
      return inherits ? (this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE) : level;
    }
    testUserPermission(user, permission, { exact = false } = {}) {
      const [level, needed] = [
        user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user),
        OWNERSHIP[permission] ?? permission,
      ];
      return exact ? level === needed : level >= needed;
    }
    canUserModify(user, action, changes = {}) {
      return user.isGM || this._playerMay(user, action, changes);
    }
    _playerMay(user, action, changes) {
      if (action !== "update") return this.parent?.testUserPermission(user, "OWNER") ?? false;
      return this.testUserPermission(user, "OWNER") && !("ownership" in changes);
    }
    get isOwner() {
      return this.testUserPermission(game.user, "OWNER");
    }
    get limited() {
      return this.testUserPermission(game.user, "LIMITED", { exact: true });
    }
    get visible() {
      return this.testUserPermission(game.user, "LIMITED");
    }
    get hasPlayerOwner() {
      return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
    }
  };
