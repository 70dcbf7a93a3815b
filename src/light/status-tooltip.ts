import { hasBadge } from "./badge";
import { statusReasonOf } from "./token-light";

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
  const top = { x: token.x + token.document.getSize().width / 2, y: token.y };
  const { x, y } = canvas?.clientCoordinatesFromCanvas(top) ?? top;
  label.style.left = `${x}px`;
  label.style.top = `${y}px`;
}
