import { templatePath } from "../../host/chat";
import { registerCardButtons } from "./card-buttons";
import { refreshRollDialogs } from "./dialog";

export function register(): void {
  void foundry.applications.handlebars.loadTemplates({
    "lampbearer.rollTick": templatePath("rolls/tick"),
    "lampbearer.hpButtons": templatePath("rolls/hp-buttons"),
  });
  registerCardButtons();
  Hooks.on("lampbearer.lightChanged", refreshRollDialogs);
  Hooks.on("targetToken", refreshRollDialogs);
}
