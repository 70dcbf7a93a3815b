import { joinElection } from "./acting-gm";
import { registerOptions } from "./options";
import { openRelay } from "./relay";

export function register(): void {
  registerOptions();
  Hooks.once("ready", () => {
    joinElection();
    openRelay();
  });
}
