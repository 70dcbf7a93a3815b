import { cornerBeside, uncoveredArea } from "../light/screen-position";

/** Room for Foundry's hit point box, in the HUD's own pixels. */
const GAP = 52;
/** The panel's height in pixels. It scrolls when it has more to show than there is room for. */
const HEIGHT = { least: 140, usual: 340, most: 520 };

/** The HUD shrinks with the map, and text must not. Low on the screen, the panel goes above the token. */
export function positionPanel(panel: HTMLElement): void {
  const hud = panel.parentElement;
  if (!hud?.offsetWidth) return;
  const { left, top, right, bottom, width } = hud.getBoundingClientRect();
  const zoom = width / hud.offsetWidth;
  const anchor = { left, right, top: top - GAP * zoom, bottom: bottom + GAP * zoom };
  const area = uncoveredArea();
  const room = { above: anchor.top - area.top, below: area.bottom - anchor.bottom };
  // Not by its present height, or it would change sides as lamps are lit.
  const side = room.below < Math.min(room.above, HEIGHT.usual) ? "above" : "below";
  panel.style.setProperty(
    "--lb-hud-height",
    `${Math.max(HEIGHT.least, Math.min(room[side], HEIGHT.most))}px`,
  );
  const { x, y } = cornerBeside(anchor, side, panel, area);
  panel.style.scale = String(1 / zoom);
  panel.style.translate = `${(x - left) / zoom}px ${(y - top) / zoom}px`;
}
