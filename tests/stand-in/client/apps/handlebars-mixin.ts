import { deepClone } from "../../shared/objects";
import { parseHTML } from "../core/utils";
import { loadTemplates, renderTemplate } from "./templates";

const within = (part, selector) => (selector ? part.querySelector(selector) : part);

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        if (!this.#descriptors[partId]) throw new Error(`${this.constructor.name} has no part "${partId}".`);
        const { template, templates = [], classes = [], root, id } = this.#descriptors[partId];
        await loadTemplates(templates);
        const html = await renderTemplate(template, await this._preparePartContext(partId, context, options));
        const roots = parseHTML(root ? `<div>${html}</div>` : html);
        if (roots.length !== 1)
          throw new Error(`${template} rendered ${roots.length} root elements, and a part must have one.`);
        const part = (rendered[partId] = document.importNode(roots[0], true));
        part.dataset.applicationPart = partId;
        part.classList.add(...classes);
        if (id) part.id = `${this.id}-${id}`;
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [partId, fresh] of Object.entries(rendered)) {
        const { root } = this.#descriptors[partId];
        const prior = root ? content : content.querySelector(`[data-application-part="${partId}"]`);
        const state = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const part = (this.#parts[partId] = root ? content : fresh);
        if (prior) this._syncPartState(partId, part, prior, state);
        this._attachPartListeners(partId, part, options);
      }
    }

    /** Focus is kept only for an element with an id or a name, and what was being typed is not. */
    _preSyncPartState(partId, _fresh, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).map((selector) => [
        selector,
        within(prior, selector)?.scrollTop,
      ]);
    }

    _syncPartState(_partId, fresh, _prior, state) {
      if (state.focus) fresh.querySelector(state.focus)?.focus();
      for (const [selector, top] of state.scrollPositions) within(fresh, selector)?.scrollTo({ top });
    }

    _attachPartListeners() {}
  };
