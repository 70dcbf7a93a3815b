import { LampTracker } from "./tracker";

/** Whatever can change a header or a badge without changing the fight itself. */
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
    if (!(docked instanceof LampTracker)) return;
    void docked.refreshLight();
    void docked.popout?.refreshLight();
  });
}

export function register(): void {
  CONFIG.ui.combat = LampTracker;
  for (const hook of REFRESHING_HOOKS) Hooks.on(hook, refreshSoon);
}
