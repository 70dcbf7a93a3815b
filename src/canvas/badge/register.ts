import { showBadge } from "./badge";
import { hideReason, refreshReason, showReason } from "./reason";

export function register(): void {
  Hooks.on("refreshToken", (token) => {
    showBadge(token);
    refreshReason(token);
  });
  Hooks.on("lampbearer.lightChanged", (tokens) => {
    for (const token of tokens) if (token.rendered && token.object) showBadge(token.object);
    refreshReason();
  });
  Hooks.on("hoverToken", (token, hovered) => (hovered ? showReason(token) : hideReason(token)));
  Hooks.on("canvasPan", () => refreshReason());
  Hooks.on("destroyToken", (token) => hideReason(token));
  Hooks.on("canvasTearDown", () => hideReason());
}
