import { cleanHTML } from "../core/utils";

/** A rich-text field: shows its children until its button is pressed, then edits `value`. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #content;
  value;

  get name() {
    return this.getAttribute("name");
  }
  get form() {
    return this.#internals.form;
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback() {
    if (this.#content) return;
    this.value = this.getAttribute("value") ?? "";
    this.innerHTML = `<div class="editor-content">${this.innerHTML}</div><button type="button" class="toggle icon fa-solid fa-edit" aria-label="Edit"></button>`;
    this.#content = this.firstElementChild;
    this.lastElementChild.addEventListener("click", () => this.#edit());
    this.#content.addEventListener("blur", () => this.#save());
    if (!this.hasAttribute("toggled")) this.#open();
  }

  #open() {
    Object.assign(this.#content, { innerHTML: cleanHTML(this.value), contentEditable: "true" });
  }

  #edit() {
    this.#open();
    this.#content.focus();
  }

  #save() {
    if (!this.#content.isContentEditable || this.#content.innerHTML === this.value) return;
    this.value = this.#content.innerHTML;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
