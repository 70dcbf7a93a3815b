import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { track } from "../core/activity";
import { escapeHTML, Semaphore } from "../core/utils";
import { AbstractSidebarTab } from "./panel";

export class ChatLog extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "chat";
  static PARTS = { log: { template: "templates/sidebar/chat.hbs", root: true } };
  #queue = new Semaphore();

  async _onRender() {
    for (const message of game.messages) this.updateMessage(message);
    this.element.querySelector("#chat-message").addEventListener("keydown", ({ key, target }) => {
      if (key !== "Enter" || !target.value) return;
      void this.processMessage(target.value);
      target.value = "";
    });
  }

  processMessage(text) {
    const [, formula] = /^\/r(?:oll)? (.+)/.exec(text) ?? [];
    const speaker = ChatMessage.getSpeaker();
    return formula
      ? new Roll(formula).toMessage({ speaker })
      : ChatMessage.create({ speaker, content: escapeHTML(text) });
  }

  /** Adds, replaces or removes a message's card, whichever makes the log right. */
  updateMessage(message) {
    const update = async () => {
      const log = this.element?.querySelector(".chat-log");
      const present = log?.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (!log || !game.messages.has(message.id) || !message.visible) return present?.remove();
      const card = await message.renderHTML();
      if (present) return present.replaceWith(card);
      return log.append(card);
    };
    return track(this.#queue.add(update));
  }
}
