/*
 * Foundry swaps a part for a new one, which loses half-typed text, an open list and a click that has begun.
 * A sheet redraws whenever the clock ticks or a token moves, so ours change only the nodes that differ.
 */

function identityOf(node: Node): string {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return `${node.nodeName} ${node.dataset.key ?? node.getAttribute("name") ?? node.classList[0] ?? ""}`;
}

function patchAttributes(shown: Element, fresh: Element): void {
  // An element that was handed the focus would lose it with its `tabindex`.
  for (const name of shown.getAttributeNames())
    if (name !== "tabindex" && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function patchChildren(shown: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of shown.childNodes) {
    const alike = spare.get(identityOf(node));
    if (alike) alike.push(node);
    else spare.set(identityOf(node), [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const match = spare.get(identityOf(node))?.shift();
    if (match) patchNode(match, node);
    return match ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = shown.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else shown.insertBefore(node, next);
  }
}

function isBeingTypedIn(input: HTMLInputElement): boolean {
  return input === input.ownerDocument.activeElement && input.value !== input.defaultValue;
}

/** Drops whatever was typed, ticked or chosen, in favour of what is stored. */
export function resetControl(control: Node): void {
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) option.selected = option.defaultSelected;
  } else if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else if (control.value !== control.defaultValue) control.value = control.defaultValue;
  }
}

function patchNode(shown: Node, fresh: Node): void {
  if (shown.isEqualNode(fresh)) return;
  if (!(shown instanceof HTMLElement && fresh instanceof HTMLElement)) {
    shown.nodeValue = fresh.nodeValue;
    return;
  }
  // An editor builds its own insides, and is replaced only when its key changes.
  if ("opaque" in shown.dataset) return;
  const typing = shown instanceof HTMLInputElement && isBeingTypedIn(shown);
  patchAttributes(shown, fresh);
  patchChildren(shown, fresh);
  if (!typing) resetControl(shown);
}

function ancestorsOf(element: HTMLElement | null): HTMLElement[] {
  return element?.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : [];
}

/** Brings the parts already in `content` up to date, and returns those that it does not hold yet. */
export function patchParts(
  rendered: Record<string, HTMLElement>,
  shown: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const focused = content.querySelector<HTMLElement>(":focus");
  const around = ancestorsOf(focused);
  const missing: Record<string, HTMLElement> = {};
  for (const [id, fresh] of Object.entries(rendered)) {
    const part = shown[id];
    if (!part || !content.contains(part)) missing[id] = fresh;
    // Someone else's save must not take an open editor away.
    else if (!part.querySelector("prose-mirror.active")) patchNode(part, fresh);
  }
  // A row that moves drops the focus. A control that is gone hands it to what held it, so Tab goes on from there.
  const heir = focused?.isConnected ? focused : around.find((element) => element.isConnected);
  if (heir && !heir.matches(":focus")) {
    if (heir !== focused && heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }
  return missing;
}
