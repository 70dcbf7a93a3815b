import { LampbearerCombatTracker } from "./tracker";

/** Whatever can change a header or a badge without changing the combat itself. */
const REFRESHING_HOOKS = [
  "lampbearer.lightChanged",
  "lampbearer.optionsChanged",
  "updateWorldTime",
  "updateActor",
  "updateItem",
  "updateToken",
  "userConnected",
] as const;

let isDue = false;

function refreshSoon(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    const docked: unknown = ui.combat;
    if (!(docked instanceof LampbearerCombatTracker)) return;
    void docked.refreshLight();
    void docked.popout?.refreshLight();
  });
}

export function register(): void {
  CONFIG.ui.combat = LampbearerCombatTracker;
  for (const hook of REFRESHING_HOOKS) Hooks.on(hook, refreshSoon);
}
