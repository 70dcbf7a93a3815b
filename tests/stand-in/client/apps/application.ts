import { deepClone, isPlain } from "../../shared/objects";
import { track } from "../core/activity";
import { Semaphore } from "../core/utils";
import { ContextMenu } from "./context-menu";
import { FormDataExtended } from "./form-data";
import { buildFrame, placeFrame, raise, showHeaderControls } from "./frame";

export const instances = new Map();
const STATES = { CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

function mergeOptions(into, from) {
  for (const [key, value] of Object.entries(from)) {
    if (Array.isArray(value) && Array.isArray(into[key])) into[key] = [...new Set([...into[key], ...value])];
    else into[key] = isPlain(value) && isPlain(into[key]) ? mergeOptions(into[key], value) : deepClone(value);
  }
  return into;
}

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS = {};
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

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = new Semaphore();
  #events = new EventTarget();
  tabGroups = {};

  constructor(options = {}) {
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
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get form() {
    return [this.#element, this.#window.content].find((element) => element?.tagName === "FORM") ?? null;
  }

  addEventListener(...args) {
    this.#events.addEventListener(...args);
  }

  _callHooks(name, ...args) {
    for (const cls of this.constructor.inheritanceChain()) Hooks.callAll(`${name}${cls.name}`, this, ...args);
  }

  render(given = {}, more = {}) {
    return track(
      this.#queue.add(() =>
        this.#render(typeof given === "boolean" ? { ...more, force: given } : { ...given }),
      ),
    );
  }

  async #render(options) {
    options.isFirstRender = !this.#element;
    if (this._canRender(options) === false || (options.isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(
      await this._renderHTML(context, options),
      this.#window.content ?? this.#element,
      options,
    );
    if (options.isFirstRender) await this._insertElement(this.#element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    if (this.hasFrame) this.#updateFrame(options);
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this._callHooks("render", this.#element, context, options);
    this.#events.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
    return this;
  }

  #updateFrame(options) {
    this.#window.title.textContent = options.window?.title ?? this.title;
    this.#window.controls.hidden = !this._visibleHeaderControls().length;
    if (options.force) this.bringToFront();
  }

  close(options = {}) {
    return track(
      this.#queue.add(async () => {
        if (!this.#element) return this;
        await this._preClose(options);
        this.#state = STATES.CLOSED;
        this.#element.remove();
        this.#element = null;
        instances.delete(this.id);
        this._onClose(options);
        this._callHooks("close");
        this.#events.dispatchEvent(new Event("close"));
        return this;
      }),
    );
  }

  async _renderFrame() {
    const element = Object.assign(document.createElement(this.options.tag), { id: this.id });
    element.classList.add(...this.options.classes);
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }

  _insertElement(element) {
    const present = document.getElementById(element.id);
    if (present) present.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.options.window.positioned) placeFrame(this.#element, this.position);
    return this.position;
  }
  bringToFront() {
    raise(this.#element);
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
  _createContextMenu(getEntries, selector, { container = this.#element, hookName, ...options } = {}) {
    const entries = getEntries.call(this);
    if (hookName) Hooks.callAll(hookName, this, entries);
    return new ContextMenu(container, selector, entries, options);
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }
  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }
  _prepareTabs(group) {
    const { tabs, initial = null, labelPrefix } = this._getTabsConfig(group);
    this.tabGroups[group] ??= initial;
    const describe = (tab, active) => ({
      group,
      active,
      label: labelPrefix && `${labelPrefix}.${tab.id}`,
      ...tab,
      cssClass: [tab.cssClass, active && "active"].filter(Boolean).join(" "),
    });
    return Object.fromEntries(tabs.map((tab) => [tab.id, describe(tab, this.tabGroups[group] === tab.id)]));
  }
  changeTab(tab, group) {
    const inGroup = `[data-group="${group}"]`;
    if (!this.#element.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`))
      throw new Error(`There is no tab "${tab}" in the group "${group}".`);
    for (const element of this.#element.querySelectorAll(`.tabs ${inGroup}, .tab${inGroup}`))
      element.classList.toggle("active", element.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners() {
    const onClick = (event) => {
      const target = event.target.closest("[data-action]");
      if (target) this._runAction(target.dataset.action, event, target);
    };
    this.#element.addEventListener("click", onClick);
    this.#element.addEventListener("contextmenu", onClick);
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

  _canRender() {}
  _configureRenderOptions() {}
  _onClickAction() {}
  _onClose() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
}
