import { cleanHTML, escapeHTML } from "../core/utils";

const LIFETIME_MS = 5000;

export class Notifications {
  /** Everything shown so far, for tests to read after it has faded. */
  history = [];

  notify(message, type = "info", { localize = false, format, escape = true, permanent = false } = {}) {
    const data =
      format &&
      Object.fromEntries(
        Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]),
      );
    const text = message instanceof Error ? message.message : message;
    const html = data ? game.i18n.format(text, data) : localize ? game.i18n.localize(text) : text;
    const element = Object.assign(document.createElement("li"), {
      className: `notification ${type}`,
      innerHTML: `<p>${cleanHTML(html)}</p>`,
    });
    document.querySelector("#notifications").append(element);
    if (!permanent) setTimeout(() => element.remove(), LIFETIME_MS);
    this.history.push({ type, text: element.textContent });
    return { remove: () => element.remove() };
  }
  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  remove(notification) {
    notification.remove();
  }
}
