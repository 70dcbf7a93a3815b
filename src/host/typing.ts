/* What the user is doing in a field, which a redraw must not disturb. */

const typedIn = new WeakSet<EventTarget>();

/** `instanceof` is false for an element in a detached window. */
export function isElement<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return target !== null && "localName" in target && target.localName === tag;
}

export function isFocusedInput(node: EventTarget | null): node is HTMLInputElement {
  return isElement(node, "input") && node === node.ownerDocument.activeElement;
}

/** The "4" of "45", typed over a 4, counts too. */
export function isBeingTypedIn(input: HTMLInputElement): boolean {
  return typedIn.has(input) || input.value !== input.defaultValue;
}

function onTyping({ type, target }: Event): void {
  if (!isElement(target, "input")) return;
  if (type === "input") typedIn.add(target);
  else typedIn.delete(target);
}

/** A browser reports no change when 4 is typed over 4, though what is stored may have become 7 meanwhile. */
function onFinishing(event: Event): void {
  const { target } = event;
  if (!isElement(target, "input") || ("key" in event && event.key !== "Enter")) return;
  if (typedIn.delete(target) && target.value !== target.defaultValue)
    target.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Safe to call again. */
export function watchTyping(root: Element): void {
  for (const type of ["input", "change"]) root.addEventListener(type, onTyping, { capture: true });
  for (const type of ["focusout", "keyup"]) root.addEventListener(type, onFinishing);
}

/** Drops whatever was typed, ticked or chosen, in favour of what is stored, unless typing has gone on since. */
export function resetControl(control: Element): void {
  if (typedIn.has(control)) return;
  if (isElement(control, "select")) {
    for (const option of control.options) option.selected = option.defaultSelected;
  } else if (isElement(control, "input") && control.type === "checkbox") {
    control.checked = control.defaultChecked;
  } else if (isElement(control, "input") && control.value !== control.defaultValue) {
    control.value = control.defaultValue;
    if (isFocusedInput(control)) control.select();
  }
}
