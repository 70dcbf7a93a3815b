/** Keeps what we draw beside a token inside the window, and clear of Foundry's own controls. */
import type { Point } from "../rules/geometry";

type Edges = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

const MARGIN = 8;

/** The part of the window where the map can be seen. */
export function uncoveredArea(): Edges {
  const [controls, sidebar, hotbar] = [ui.controls, ui.sidebar, ui.hotbar].map((app) => {
    const box = app?.element?.getBoundingClientRect();
    // A module may have hidden it.
    return box?.width ? box : undefined;
  });
  return {
    left: (controls?.right ?? 0) + MARGIN,
    top: MARGIN,
    right: (sidebar?.left ?? innerWidth) - MARGIN,
    bottom: (hotbar?.top ?? innerHeight) - MARGIN,
  };
}

/** The top left corner of a box that is centred above or below an anchor, and then pushed into the area. */
export function cornerBeside(
  anchor: Edges,
  side: "above" | "below",
  { offsetWidth: width, offsetHeight: height }: Pick<HTMLElement, "offsetWidth" | "offsetHeight">,
  area: Edges,
): Point {
  const x = (anchor.left + anchor.right - width) / 2;
  const y = side === "above" ? anchor.top - height : anchor.bottom;
  return {
    x: Math.max(area.left, Math.min(x, area.right - width)),
    y: Math.max(area.top, Math.min(y, area.bottom - height)),
  };
}
