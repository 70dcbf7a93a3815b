import { cleanHTML, escapeHTML } from "../core/utils";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form-data";

const buttonHTML = ({
  action,
  label,
  icon,
  type = "submit",
  disabled,
  default: isDefault,
  class: classes = "",
}) =>
  `<button type="${type}" class="${classes}" data-action="${action}" ${isDefault ? "autofocus" : ""} ${disabled ? "disabled" : ""}>
    ${icon ? `<i class="${icon}"></i>` : ""}<span>${escapeHTML(game.i18n.localize(label))}</span></button>`;

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  /** Resolves to what the pressed button's callback gives, else its action; to null if dismissed. */
  static wait({ rejectClose = false, render, close, ...options }) {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) =>
        rejectClose
          ? reject(new Error("The dialog was dismissed."))
          : resolve(close?.(event, dialog) ?? null),
      );
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }
  static prompt({ ok, buttons = [], ...options } = {}) {
    return this.wait({
      position: { width: 400 },
      ...options,
      buttons: [
        { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok },
        ...buttons,
      ],
    });
  }
  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    const form = Object.assign(document.createElement("form"), { className: "dialog-form standard-form" });
    form.innerHTML = `<div class="dialog-content standard-form">${typeof content === "string" ? cleanHTML(content) : content.innerHTML}</div>
      <footer class="form-footer">${buttons.map(buttonHTML).join("")}</footer>`;
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }
  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }
  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.querySelector("[autofocus]")?.focus();
  }
  _onClickAction(event, target) {
    if (target.matches(".form-footer [type=button]")) void this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const { action, callback } = this.options.buttons.find(
      (button) => button.action === target.dataset.action,
    );
    await this.options.submit?.((await callback?.(event, target, this)) ?? action, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
