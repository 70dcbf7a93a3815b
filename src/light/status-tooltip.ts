import type { Point } from "../rules/geometry";
import { hasBadge } from "./badge";
import { statusReasonOf } from "./illumination";
import { cornerBeside, uncoveredArea } from "./screen-position";

/** Pixels between the token and its label. */
const GAP = 8;

let hovered: { token: Token.Implementation; label: HTMLElement } | undefined;

export function hideStatusTooltip(token = hovered?.token): void {
  if (token !== hovered?.token) return;
  hovered?.label.remove();
  hovered = undefined;
}

/** In the page and not on the canvas, so that it stays sharp and the same size at any zoom. */
export function showStatusTooltip(token: Token.Implementation): void {
  hideStatusTooltip();
  const label = document.body.appendChild(document.createElement("div"));
  label.className = "lampbearer lb-reason";
  label.role = "tooltip";
  hovered = { token, label };
  refreshStatusTooltip();
}

export function refreshStatusTooltip(token = hovered?.token): void {
  if (!hovered || token !== hovered.token) return;
  const { label } = hovered;
  label.hidden = !token.visible || !hasBadge(token);
  if (label.hidden) return;
  const text = statusReasonOf(token.document);
  if (label.textContent !== text) label.textContent = text;
  const { width, height } = token.document.getSize();
  const onScreen = (point: Point): Point => canvas?.clientCoordinatesFromCanvas(point) ?? point;
  const [start, end] = [
    onScreen({ x: token.x, y: token.y }),
    onScreen({ x: token.x + width, y: token.y + height }),
  ];
  const anchor = { left: start.x, top: start.y - GAP, right: end.x, bottom: end.y + GAP };
  const area = uncoveredArea();
  const { x, y } = cornerBeside(
    anchor,
    anchor.top - label.offsetHeight < area.top ? "below" : "above",
    label,
    area,
  );
  label.style.left = `${x}px`;
  label.style.top = `${y}px`;
}
