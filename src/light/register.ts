import { addHudButtons } from "../host/hud-buttons";
import { SYSTEM_ID } from "../host/ids";
import { onWorldChange } from "../host/redraw";
import { registerPartials } from "../host/templates";
import { LampbearerAmbientLight } from "./ambient-light-document";
import { showBadge } from "./badge";
import { pinButton } from "./pin";
import { PrepareSceneWindow } from "./prepare-scene/window";
import { registerLightLevelBehavior } from "./region-behavior";
import { SelfCheckWindow } from "./self-check/window";
import { hideStatusTooltip, refreshStatusTooltip, showStatusTooltip } from "./status-tooltip";
import { LampbearerTokenDocument } from "./token-document";
import { watchLightChanges } from "./watch";

// Hooks run in the order they were added. These come before `init`, so that no other listener reads stale light.
// There is no `game` yet: only the listeners themselves may read it.
watchLightChanges();

function watchTokens(): void {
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

export function registerLight(): void {
  CONFIG.Token.documentClass = LampbearerTokenDocument;
  CONFIG.AmbientLight.documentClass = LampbearerAmbientLight;
  registerLightLevelBehavior();
  registerPartials("light/status");
  watchTokens();
  addHudButtons(20, pinButton);
  onWorldChange(PrepareSceneWindow.refresh);
  for (const name of ["Region", "RegionBehavior", "AmbientLight"] as const) {
    for (const verb of ["create", "update", "delete"] as const)
      Hooks.on(`${verb}${name}`, PrepareSceneWindow.refresh);
  }
  Hooks.on("getSceneControlButtons", ({ lighting }) => {
    if (!lighting) return;
    lighting.tools.prepareScene = {
      name: "prepareScene",
      order: Object.keys(lighting.tools).length + 1,
      title: "LAMPBEARER.Light.Prepare.title",
      icon: "fa-solid fa-list-check",
      button: true,
      visible: game.user.isGM,
      onChange: PrepareSceneWindow.open,
    };
  });
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "LAMPBEARER.Light.SelfCheck.title",
    label: "LAMPBEARER.Light.SelfCheck.open",
    hint: "LAMPBEARER.Light.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}
