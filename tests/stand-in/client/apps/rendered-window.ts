import { track } from "../core/activity";
import { Semaphore } from "../core/utils";
import { buildFrame, placeFrame, raise } from "./frame";

export const instances = new Map();
const STATES = { CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** An application's life, from its first render until it closes. */
export class RenderedWindow {
  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = new Semaphore();
  #events = new EventTarget();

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
  get form() {
    return [this.#element, this.#window.content].find((element) => element?.tagName === "FORM") ?? null;
  }

  addEventListener(...args) {
    this.#events.addEventListener(...args);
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

  _canRender() {}
  _configureRenderOptions() {}
  _onClose() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
}
