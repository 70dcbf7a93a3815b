import { greetOtherGMTabs } from "./acting-gm";
import { withholdPrivateCard } from "./chat";
import { registerOptions } from "./options";
import { watchStoredPlans } from "./plan/runner";
import { watchWorldChanges } from "./redraw";
import { listenForRequests } from "./requests";

/** Our windows are dark in either theme, so Foundry's checkboxes and editors inside them must be too. */
function forceDarkTheme(_application: unknown, { classList }: HTMLElement): void {
  if (!classList.contains("lampbearer")) return;
  classList.remove("theme-light");
  classList.add("themed", "theme-dark");
}

export function registerHost(): void {
  registerOptions();
  watchWorldChanges();
  watchStoredPlans();
  Hooks.on("renderChatMessageHTML", withholdPrivateCard);
  Hooks.on("renderApplicationV2", forceDarkTheme);
  Hooks.once("ready", () => {
    greetOtherGMTabs();
    listenForRequests();
  });
}
