const DOCUMENT_NAMES = ["Actor", "Item", "ActiveEffect", "Token", "Wall", "Combatant", "Scene"] as const;
const OTHER_HOOKS = [
  "lampbearer.lightChanged",
  "lampbearer.optionsChanged",
  "lampbearer.delveChanged",
  "updateWorldTime",
  "canvasReady",
  "targetToken",
  "controlToken",
  "userConnected",
] as const;

const redraws: (() => unknown)[] = [];
let isQueued = false;

/**
 * Calls `redraw` after anything that a window could be showing has changed. Light and fuel are derived, so no
 * update of a window's own document announces them. `redraw` must cost nothing while its window is shut.
 */
export function onWorldChange(redraw: () => unknown): void {
  redraws.push(redraw);
}

/** One update fires many hooks, and is drawn once. */
function queueRedraws(): void {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    // Apart, so that one that throws does not stop the rest.
    for (const redraw of redraws) queueMicrotask(redraw);
  });
}

export function watchWorldChanges(): void {
  for (const name of DOCUMENT_NAMES) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, queueRedraws);
  }
  for (const hook of OTHER_HOOKS) Hooks.on(hook, queueRedraws);
}
