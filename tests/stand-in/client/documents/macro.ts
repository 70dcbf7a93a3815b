import { author, filed, image, text } from "../data/shorthand";
import { Document } from "./document";

export class Macro extends Document {
  static documentName = "Macro";
  static _fields() {
    return {
      ...filed(),
      type: text("chat", { choices: ["chat", "script"] }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }
  _playerMay(user, action, changes) {
    return action === "create" || super._playerMay(user, "update", changes);
  }
  async execute(scope = {}) {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token: canvas.tokens?.get(speaker.token) ?? null,
      character: game.user.character,
      scope,
      ...scope,
    };
    const AsyncFunction = this.execute.constructor;
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(
      this,
      ...Object.values(names),
    );
  }
}
