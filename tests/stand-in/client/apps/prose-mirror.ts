import { cleanHTML } from "../core/utils";

/**
 * A rich-text field: shows its children until its button is pressed, then edits `value` until Save is.
 * `open` and `save` are as in foundryvtt/foundryvtt#12061. It saves neither on losing the focus nor on removal.
 */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #content;
  #saved;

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
  get open() {
    return this.classList.contains("active");
  }
  get value() {
    return this.open ? this.#content.innerHTML : this.#saved;
  }

  connectedCallback() {
    if (this.#content) return;
    this.#saved = this.getAttribute("value") ?? "";
    this.innerHTML = `<div class="editor-content">${this.innerHTML}</div><button type="button"></button>`;
    this.#content = this.firstElementChild;
    this.lastElementChild.addEventListener("click", () => (this.open ? this.#save() : this.#edit()));
    this.#setOpen(!this.hasAttribute("toggled"));
  }

  #setOpen(open) {
    this.classList.toggle("active", open);
    this.#content.contentEditable = String(open);
    if (open) this.#content.innerHTML = cleanHTML(this.#saved) || "<p><br></p>";
    this.lastElementChild.className = `toggle icon fa-solid ${open ? "fa-floppy-disk" : "fa-edit"}`;
    this.lastElementChild.ariaLabel = open ? "Save" : "Edit";
  }

  #edit() {
    this.#setOpen(true);
    this.#content.focus();
  }

  #save() {
    if (!this.dispatchEvent(new Event("save", { cancelable: true }))) return;
    const isChanged = this.value !== this.#saved;
    this.#saved = this.value;
    if (isChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#setOpen(false);
  }
}
