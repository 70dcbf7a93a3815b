import { showBadge } from "./badge";
import { hideStatusTooltip, refreshStatusTooltip, showStatusTooltip } from "./reason";

export function register(): void {
  Hooks.on("refreshToken", (token) => {
    showBadge(token);
    refreshStatusTooltip(token);
  });
  Hooks.on("lampbearer.lightChanged", (tokens) => {
    for (const token of tokens) if (token.rendered && token.object) showBadge(token.object);
    refreshStatusTooltip();
  });
  Hooks.on("hoverToken", (token, hovered) => (hovered ? showStatusTooltip(token) : hideStatusTooltip(token)));
  Hooks.on("canvasPan", () => refreshStatusTooltip());
  Hooks.on("destroyToken", (token) => hideStatusTooltip(token));
  Hooks.on("canvasTearDown", () => hideStatusTooltip());
}
