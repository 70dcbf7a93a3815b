import { onDelveChange } from "../../data/delve";
import { SYSTEM_ID } from "../../host/ids";
import { registerCards } from "./cards";
import { DelvePanel } from "./panel";

/** Whatever can change the party, its lamps or their places. */
const WORLD_CHANGES = [
  "lampbearer.lightChanged",
  "lampbearer.optionsChanged",
  "updateWorldTime",
  "canvasReady",
  "updateScene",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActor",
  "updateActor",
  "deleteActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "updateCombatant",
  "createActiveEffect",
  "deleteActiveEffect",
] as const;

export function register(): void {
  registerCards();
  onDelveChange(DelvePanel.refresh);
  for (const hook of WORLD_CHANGES) Hooks.on(hook, () => DelvePanel.refresh());

  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.delve = {
      name: "delve",
      order: Object.keys(tokens.tools).length + 1,
      title: "LAMPBEARER.Delve.title",
      icon: "fa-solid fa-hourglass-half",
      button: true,
      onChange: DelvePanel.toggle,
    };
  });

  game.keybindings.register(SYSTEM_ID, "delve", {
    name: "LAMPBEARER.Delve.key",
    editable: [{ key: "KeyB" }],
    onDown: () => {
      DelvePanel.toggle();
      return true;
    },
  });
}
