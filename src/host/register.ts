import { joinElection } from "./acting-gm";
import { withholdPrivateCard } from "./chat";
import { registerOptions } from "./options";
import { openRelay } from "./relay";

export function register(): void {
  registerOptions();
  Hooks.on("renderChatMessageHTML", withholdPrivateCard);
  Hooks.once("ready", () => {
    joinElection();
    openRelay();
  });
}
