import { registerLightLevelBehavior } from "../data/light-level";
import { LampbearerToken } from "../documents/token";
import { watchLightChanges } from "./watch";

// Hooks run in the order they were added. These come before `init`, so that no other listener reads stale light.
// There is no `game` yet: only the listeners themselves may read it.
watchLightChanges();

export function register(): void {
  CONFIG.Token.documentClass = LampbearerToken;
  registerLightLevelBehavior();
}
