import { templatePath } from "../../host/chat";
import { refreshRollDialogs } from "./dialog";

export function register(): void {
  void foundry.applications.handlebars.loadTemplates({
    "lampbearer.rollTick": templatePath("rolls/tick"),
    "lampbearer.hpButtons": templatePath("rolls/hp-buttons"),
  });
  Hooks.on("lampbearer.lightChanged", refreshRollDialogs);
  Hooks.on("targetToken", refreshRollDialogs);
}
