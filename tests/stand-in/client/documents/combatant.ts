import { v14 } from "../core/generation";
import { flag, id, image, integer, number, object, text, typed } from "../data/shorthand";
import { Document } from "./document";
import { OWNERSHIP } from "./ownership";

const PLAYER_KEYS = ["initiative", "flags", "system", "defeated"];

/** Sets `combatTurn` so that whoever is acting still is, once the combatants are as `change` leaves them. */
function keepTurn(operation, change) {
  const combat = operation.parent;
  if (operation.combatTurn !== undefined || !combat.combatant) return;
  const trial = combat.clone({}, { keepId: true });
  trial.updateSource(change(trial.toObject().combatants));
  const order = trial.setupTurns().map(({ id }) => id);
  const stays = combat.turns.slice(combat.turn).find(({ id }) => order.includes(id));
  operation.combatTurn = stays ? order.indexOf(stays.id) : 0;
}

export class Combatant extends Document {
  static documentName = "Combatant";

  static _fields() {
    return {
      ...typed("Combatant", "base"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
      group: id(),
      _stats: object(),
      ...v14({ roundJoined: integer(1) }),
    };
  }
  static async _preCreateOperation(_documents, operation) {
    keepTurn(operation, () => ({ combatants: operation.data }));
  }
  static async _preUpdateOperation(_documents, operation) {
    keepTurn(operation, () => ({ combatants: operation.updates }));
  }
  static async _preDeleteOperation(_documents, operation) {
    keepTurn(operation, (all) => ({ "==combatants": all.filter(({ _id }) => !operation.ids.includes(_id)) }));
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.hasPlayerOwner;
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses?.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }
  _playerMay(user, _action, changes) {
    return (
      this.testUserPermission(user, "OWNER") && Object.keys(changes).every((key) => PLAYER_KEYS.includes(key))
    );
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula() {
    return CONFIG.Combat.initiative.formula ?? game.system.initiative;
  }
  getInitiativeRoll(formula) {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}
