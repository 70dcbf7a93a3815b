import { onCombatEvent } from "../combat/events";
import { onActingGMArrived } from "../host/acting-gm";
import { SYSTEM_ID } from "../host/ids";
import { onWorldChange } from "../host/redraw";
import { registerExplorationTable } from "./exploration-die";
import { postFuelNotices } from "./fuel-notices";
import { showOrHideMap } from "./hide-map";
import { DelvePanel } from "./panel/panel";
import { watchReportCards } from "./report-card";
import { PaceRuler } from "./ruler";
import { endTimesInLight, storeTimesInDark } from "./time-in-dark";
import { roundCombatUpToTurns } from "./turns";

export function registerDelve(): void {
  CONFIG.Token.rulerClass = PaceRuler;
  registerExplorationTable();
  watchReportCards();
  onWorldChange(DelvePanel.refresh);
  onWorldChange(showOrHideMap);
  Hooks.on("sightRefresh", showOrHideMap);
  Hooks.on("updateWorldTime", (now, delta) => postFuelNotices(now, delta));
  // Before burning oil goes out, and before lanterns are worn again.
  onCombatEvent("beforeRoundEnd", storeTimesInDark);
  onCombatEvent("start", storeTimesInDark);
  onCombatEvent("beforeEnd", roundCombatUpToTurns);
  Hooks.on("lampbearer.lightChanged", endTimesInLight);
  onActingGMArrived(endTimesInLight);
  // Going to a lit scene changes no token's light.
  Hooks.on("updateScene", (_scene, { active }) => active && endTimesInLight());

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
