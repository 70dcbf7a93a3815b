import { whisperHiddenTargets } from "./attack/hidden-note";

export function register(): void {
  Hooks.on("createChatMessage", (message) => void whisperHiddenTargets(message));
}
