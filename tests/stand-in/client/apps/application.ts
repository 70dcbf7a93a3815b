import { deepClone, isPlain } from "../../shared/objects";
import { track } from "../core/activity";
import { ContextMenu } from "./context-menu";
import { FormDataExtended } from "./form-data";
import { showHeaderControls } from "./frame";
import { RenderedWindow } from "./rendered-window";
import { WithTabs } from "./tabs";

let lastId = 0;

function mergeOptions(into, from) {
  for (const [key, value] of Object.entries(from)) {
    if (Array.isArray(value) && Array.isArray(into[key])) into[key] = [...new Set([...into[key], ...value])];
    else into[key] = isPlain(value) && isPlain(into[key]) ? mergeOptions(into[key], value) : deepClone(value);
  }
  return into;
}

/** Options, menus, and what clicks and forms do. */
export class ApplicationV2 extends WithTabs(RenderedWindow) {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    actions: {},
    position: { width: "auto", height: "auto" },
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  static *inheritanceChain() {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const layers = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    return [...layers.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: String(++lastId),
    });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get hasFrame() {
    return this.options.window.frame;
  }

  _callHooks(name, ...args) {
    for (const cls of this.constructor.inheritanceChain()) Hooks.callAll(`${name}${cls.name}`, this, ...args);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }
  _visibleHeaderControls() {
    const controls = this._getHeaderControls();
    this._callHooks("getHeaderControls", controls);
    return controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
  }
  _createContextMenu(getEntries, selector, { container = this.element, hookName, ...options } = {}) {
    const entries = getEntries.call(this);
    if (hookName) Hooks.callAll(hookName, this, entries);
    return new ContextMenu(container, selector, entries, options);
  }

  _attachFrameListeners() {
    const onClick = (event) => {
      const target = event.target.closest("[data-action]");
      if (target) this._runAction(target.dataset.action, event, target);
    };
    this.element.addEventListener("click", onClick);
    this.element.addEventListener("contextmenu", onClick);
    this.form?.addEventListener(
      "submit",
      (event) => void track(Promise.resolve(this._onSubmitForm(this.options.form, event))),
    );
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  _runAction(name, event, target) {
    const action = this.options.actions[name];
    const { handler = action, buttons = [0] } = action ?? {};
    if (!buttons.includes(event.button)) return;
    if (name === "close") void this.close();
    else if (name === "toggleControls") showHeaderControls(this, event);
    else if (name === "tab") this.changeTab(target.dataset.tab, target.dataset.group);
    else (handler ?? this._onClickAction).call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }
  async submit(options) {
    return this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }

  _onClickAction() {}
}
