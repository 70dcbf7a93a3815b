import { templatePath } from "../../host/chat";
import { addHudButton } from "../hud";
import { registerCardButtons } from "./card-buttons";
import { refreshRollDialogs } from "./dialog";
import { firebombButton } from "./hud";

export function register(): void {
  void foundry.applications.handlebars.loadTemplates({
    "lampbearer.rollTick": templatePath("rolls/tick"),
    "lampbearer.hpButtons": templatePath("rolls/hp-buttons"),
  });
  registerCardButtons();
  addHudButton(firebombButton);
  Hooks.on("lampbearer.lightChanged", refreshRollDialogs);
  Hooks.on("targetToken", refreshRollDialogs);
}
