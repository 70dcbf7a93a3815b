import { cleanHTML } from "../core/utils";

const ANCHORS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const GAP = 6;

export class TooltipManager {
  tooltip = document.querySelector("#tooltip");
  element = null;

  constructor() {
    document.addEventListener("pointerover", ({ target }) => {
      const anchor = target.closest(ANCHORS);
      if (anchor && anchor !== this.element) this.activate(anchor);
      else if (!anchor && this.element?.matches(ANCHORS)) this.deactivate();
    });
  }

  /** `text` and `data-tooltip-text` are text; everything else is HTML. */
  activate(element, { text, html, cssClass, direction } = {}) {
    const { tooltip, tooltipText, tooltipHtml, tooltipClass, tooltipDirection } = element.dataset;
    const markup = html ?? (text === undefined ? tooltipHtml : undefined);
    const plain = text ?? tooltipText ?? (tooltip ? undefined : element.ariaLabel);
    if (markup instanceof HTMLElement) this.tooltip.replaceChildren(markup);
    else if (markup === undefined && plain !== undefined) this.tooltip.textContent = plain;
    else this.tooltip.innerHTML = cleanHTML(markup ?? game.i18n.localize(tooltip));
    this.element = element;
    this.tooltip.className = `active ${cssClass ?? tooltipClass ?? ""}`;
    this.#place(element.getBoundingClientRect(), direction ?? tooltipDirection);
  }

  #place(anchor, direction) {
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const above = direction === "UP" || anchor.bottom + GAP + height > innerHeight;
    this.tooltip.style.left = `${Math.max(0, Math.min(anchor.left + (anchor.width - width) / 2, innerWidth - width))}px`;
    this.tooltip.style.top = `${above ? anchor.top - GAP - height : anchor.bottom + GAP}px`;
  }

  deactivate() {
    this.element = null;
    this.tooltip.className = "";
  }
}
