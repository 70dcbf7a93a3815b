import { greetOtherGMTabs } from "./acting-gm";
import { withholdPrivateCard } from "./chat";
import { registerOptions } from "./options";
import { listenForRequests } from "./relay";

export function register(): void {
  registerOptions();
  Hooks.on("renderChatMessageHTML", withholdPrivateCard);
  Hooks.once("ready", () => {
    greetOtherGMTabs();
    listenForRequests();
  });
}
