import { renderTemplate } from "../apps/templates";
import { enrichHTML } from "../apps/text-editor";
import { generation } from "../core/generation";
import { cleanHTML, parseHTML } from "../core/utils";
import { DataField } from "../data/field";
import { author, choice, flag, group, id, list, number, object, text, typed } from "../data/shorthand";
import { Document } from "./document";
import { OWNERSHIP } from "./ownership";

/** Each generation's names for who sees a roll, in the order public, GM, blind, self. */
export const VISIBILITY =
  generation === 13
    ? { option: "rollMode", apply: "applyRollMode", modes: ["publicroll", "gmroll", "blindroll", "selfroll"] }
    : { option: "messageMode", apply: "applyMode", modes: ["public", "gm", "blind", "self", "ic"] };

function applyVisibility(data, given) {
  const mode = !given || given === "roll" ? game.settings.get("core", VISIBILITY.option) : given;
  const index = VISIBILITY.modes.indexOf(mode);
  if (index < 0) throw new Error(`"${mode}" is not a ${VISIBILITY.option} on v${generation}.`);
  const gms = data.whisper?.length ? data.whisper : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return Object.assign(data, { whisper: [[], gms, gms, [game.userId], []][index], blind: index === 2 });
}

class RollField extends DataField {
  _cast(roll) {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }
  _problem(json) {
    return !JSON.parse(json).evaluated && "must be an evaluated roll";
  }
  initialize(json) {
    return Roll.fromJSON(json);
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static _fields() {
    return {
      ...typed("ChatMessage", "base"),
      style: choice([0, 1, 2, 3]),
      author: author(),
      timestamp: number(() => Date.now()),
      flavor: text(),
      title: text(),
      content: text(),
      speaker: group({ scene: id(), actor: id(), token: id(), alias: text() }),
      whisper: list(id()),
      blind: flag(),
      rolls: list(new RollField()),
      sound: text(null),
      emote: flag(),
      _stats: object(),
    };
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    const given = token?.document ?? token;
    const standing =
      given ??
      (actor
        ? (actor.token ?? actor.getActiveTokens(false, true)[0])
        : canvas.tokens?.controlled[0]?.document);
    const speaking = actor ?? standing?.actor ?? game.user.character;
    return {
      scene: (standing?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: standing?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? standing?.name ?? speaking?.name ?? game.user.name,
    };
  }
  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }
  static [VISIBILITY.apply](data, mode) {
    return applyVisibility(data, mode);
  }
  [VISIBILITY.apply](mode) {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  get alias() {
    return this.speaker.alias || this.author.name;
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get isContentVisible() {
    const isAuthorTold = this.isAuthor && !(this.blind && this.isRoll);
    return !this.whisper.length || this.whisper.includes(game.userId) || isAuthorTold;
  }
  /** Everyone is shown that a private roll was made, though not what it was. */
  get visible() {
    return this.isRoll || this.isContentVisible;
  }

  getUserLevel(user) {
    return this.author === user ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }
  _playerMay(user) {
    return this.author === user;
  }

  async _preCreate(data, options, user) {
    const foreign = generation === 13 ? "messageMode" : "rollMode";
    if (foreign in options) throw new Error(`v${generation} has no ${foreign} option.`);
    if (options[VISIBILITY.option] && (this.isRoll || generation === 14))
      this[VISIBILITY.apply](options[VISIBILITY.option]);
    this.updateSource({ content: cleanHTML(this.content), flavor: cleanHTML(this.flavor) });
    return super._preCreate(data, options, user);
  }

  async renderHTML() {
    const shown = this.isContentVisible;
    const ownMarkup = shown && (!this.isRoll || parseHTML(this.content).length > 0);
    const rolls = () => Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !shown })));
    const context = {
      message: this.toObject(),
      alias: shown ? this.alias : this.author.name,
      flavor: shown ? this.flavor : "rolled privately",
      content: ownMarkup ? await enrichHTML(this.content) : (await rolls()).join(""),
      whisperTo: this.whisper.map((userId) => game.users.get(userId).name).join(", "),
    };
    const [html] = parseHTML(await renderTemplate("templates/sidebar/chat-message.hbs", context));
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat?.updateMessage(this);
  }
  _onUpdate(...args) {
    super._onUpdate(...args);
    ui.chat?.updateMessage(this);
  }
  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat?.updateMessage(this);
  }
}
