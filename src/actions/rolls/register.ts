import { noteHiddenInTheWay } from "./attack/hidden-note";

export function register(): void {
  Hooks.on("createChatMessage", (message) => void noteHiddenInTheWay(message));
}
