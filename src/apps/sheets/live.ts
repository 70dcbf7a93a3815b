import { LampbearerActorSheet } from "./actor-sheet";
import { LampbearerItemSheet } from "./item-sheet";

const LIGHT_HOOKS = [
  "updateWorldTime",
  "lampbearer.lightChanged",
  "createToken",
  "updateToken",
  "deleteToken",
  "canvasReady",
] as const;

function openSheets(): (LampbearerActorSheet | LampbearerItemSheet)[] {
  const apps: unknown[] = [...foundry.applications.instances.values()];
  return apps
    .filter((app) => app instanceof LampbearerActorSheet || app instanceof LampbearerItemSheet)
    .filter((sheet) => sheet.rendered);
}

let queued = false;

/** One move fires several hooks, and is drawn once. */
function queueRefresh(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    for (const sheet of openSheets()) void sheet.refreshLight();
  });
}

/** Light and fuel are derived, so no change to a sheet's own document announces them. */
export function keepSheetsLive(): void {
  for (const hook of LIGHT_HOOKS) Hooks.on(hook, queueRefresh);
  Hooks.on("lampbearer.optionsChanged", () => {
    for (const sheet of openSheets()) void sheet.render();
  });
}
