import { ContextMenu } from "./context-menu";

const HEADER = `<header class="window-header"><i class="window-icon"></i><h1 class="window-title"></h1>
  <button type="button" class="header-control icon fa-solid fa-ellipsis-vertical" data-action="toggleControls" aria-label="More"></button>
  <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close"></button></header>`;

let topmost = 100;
export const raise = (element) => (element.style.zIndex = ++topmost);

function dragBy(handle, app, toPosition) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target.closest("button")) return;
    const start = app.element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) =>
      app.setPosition(toPosition(start, move.clientX - down.clientX, move.clientY - down.clientY));
    handle.onpointerup = () => (handle.onpointermove = null);
  });
}

/** Fills an element with a window's title bar and content area, and returns those parts. */
export function buildFrame(app, element) {
  const { contentTag, contentClasses, icon, resizable } = app.options.window;
  element.classList.add("application");
  element.innerHTML = `${HEADER}<${contentTag} class="window-content"></${contentTag}>${resizable ? '<div class="window-resize-handle"></div>' : ""}`;
  const [header, content, resize] = element.children;
  const [iconElement, title, controls, close] = header.children;
  content.classList.add(...contentClasses);
  iconElement.className += ` ${icon}`;
  dragBy(header, app, ({ left, top }, dx, dy) => ({ left: left + dx, top: top + dy }));
  if (resize)
    dragBy(resize, app, ({ width, height }, dx, dy) => ({ width: width + dx, height: height + dy }));
  element.addEventListener("pointerdown", () => raise(element), { capture: true });
  return { header, content, resize, title, controls, close, icon: iconElement };
}

export function showHeaderControls(app, event) {
  const entry = ({ label, icon, action, onClick }) => ({
    label,
    icon,
    action,
    run: (click) => (onClick ? onClick(click) : app._runAction(action, click, app.window.controls)),
  });
  ContextMenu.show(event, app._visibleHeaderControls().map(entry));
}

/** Keeps a window on the screen, centring it the first time. */
export function placeFrame(element, position) {
  for (const side of ["width", "height"])
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = Math.max(0, Math.min(position.left ?? spareX / 2, spareX));
  position.top = Math.max(0, Math.min(position.top ?? spareY / 2, spareY));
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}
