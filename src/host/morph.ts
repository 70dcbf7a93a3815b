/*
 * Foundry swaps a part for a new one, which loses half-typed text, an open list and a click that has begun.
 * Our windows redraw whenever the clock ticks or a token moves, so they change only the nodes that differ.
 */
import { Idiomorph } from "idiomorph";
import { isBeingTypedIn, isElement, isFocusedInput, watchTyping } from "./typing";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const KEYED = "[data-key], [name]";
const LENT_ID = "lb-key:";

/** Idiomorph tells elements apart by id. Ours have a `data-key` or a `name`, unique within the nearest keyed ancestor. */
function lendIds(root: Element): void {
  for (const element of root.querySelectorAll<HTMLElement>(KEYED)) {
    const scope = element.parentElement?.closest(`[id^="${LENT_ID}"]`)?.id ?? LENT_ID;
    const key = element.dataset.key ?? element.getAttribute("name") ?? "";
    element.id ||= `${scope}/${element.localName}.${encodeURIComponent(key)}`;
  }
}

function beforeNodeMorphed(shown: Node, fresh: Node): boolean {
  if (shown.isEqualNode(fresh)) return false;
  // An editor builds its own insides, and is replaced only when its key changes.
  if (isElement(shown, "div") && "opaque" in shown.dataset) return false;
  if (isFocusedInput(shown) && isBeingTypedIn(shown) && isElement(fresh, "input")) fresh.value = shown.value;
  return true;
}

/** An element that was handed the focus would lose it with its `tabindex`. */
function beforeAttributeUpdated(name: string, _element: Element, change: "update" | "remove"): boolean {
  return name !== "tabindex" || change === "update";
}

/** Makes an element on the page like a freshly rendered one. */
export function morph(shown: Element, fresh: Element): void {
  watchTyping(shown);
  if (shown.isEqualNode(fresh)) return;
  const focused = shown.ownerDocument.activeElement;
  const wasShown = isFocusedInput(focused) && focused.value;
  lendIds(shown);
  lendIds(fresh);
  Idiomorph.morph(shown, fresh, {
    restoreFocus: false,
    callbacks: { beforeNodeMorphed, beforeAttributeUpdated },
  });
  for (const element of shown.querySelectorAll(`[id^="${LENT_ID}"]`)) element.removeAttribute("id");
  // A new value has the caret at its end, where what is typed next would be joined to it.
  if (isFocusedInput(focused) && focused.value !== wasShown) focused.select();
}

function ancestorsOf(element: HTMLElement | null): HTMLElement[] {
  return element?.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : [];
}

/** Brings the parts already in `content` up to date, and returns those that it does not hold yet. */
export function morphParts(
  rendered: Record<string, HTMLElement>,
  shown: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const focused = content.querySelector<HTMLElement>(":focus");
  const around = ancestorsOf(focused);
  const missing: Record<string, HTMLElement> = {};
  for (const [id, fresh] of Object.entries(rendered)) {
    const part = shown[id];
    watchTyping(fresh);
    if (!part || !content.contains(part)) missing[id] = fresh;
    // Someone else's save must not take an open editor away.
    else if (!part.querySelector("prose-mirror.active")) morph(part, fresh);
  }
  // A row that moves drops the focus. A control that is gone hands it to what held it, so Tab goes on from there.
  const heir = focused?.isConnected ? focused : around.find((element) => element.isConnected);
  if (heir && !heir.matches(":focus")) {
    if (heir !== focused && heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
  return missing;
}

/** A window whose parts are morphed in place. Listeners added to a part stay on it. */
export class MorphingApplication extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  protected override _replaceHTML(
    rendered: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    super._replaceHTML(morphParts(rendered, this.parts, content), content, options);
  }
}
