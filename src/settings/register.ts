import { SYSTEM_ID } from "../host/ids";
import { OptionsWindow } from "./window";

export function registerSettings(): void {
  game.settings.registerMenu(SYSTEM_ID, "rules", {
    name: "LAMPBEARER.Settings.title",
    label: "LAMPBEARER.Settings.open",
    hint: "LAMPBEARER.Settings.menuHint",
    icon: "fa-solid fa-sliders",
    type: OptionsWindow,
    restricted: true,
  });
  Hooks.on("lampbearer.optionsChanged", OptionsWindow.refresh);
}
