import { listenOnSocket, sendOnSocket } from "./socket";

/** How long a new tab listens for older ones before it acts. */
const INTRODUCTION_MS = 500;
/** How long an older tab may take to answer before it counts as gone. */
const ANSWER_MS = 4000;

// Names sort by age. Any order would do, as long as every tab sees the same one.
const thisTab = `${Date.now()}.${Math.random()}`;
const olderTabs = new Set<string>();
const waiting = new Set<() => void>();
let endIntroduction: () => void;
const introduced = new Promise<void>((resolve) => (endIntroduction = resolve));

function wakeWaiting(): void {
  for (const wake of waiting) wake();
  waiting.clear();
}

/** Lets the tabs of one GM find each other. Call it once the game is ready. */
export function greetOtherGMTabs(): void {
  if (!game.user.isGM) return;
  listenOnSocket((message, sender) => {
    if (!("tab" in message) || sender.id !== game.user.id) return;
    if (message.kind === "ping") sendOnSocket({ kind: "here", tab: thisTab });
    if (message.tab > thisTab) return;
    if (message.kind === "bye") olderTabs.delete(message.tab);
    else olderTabs.add(message.tab);
    if (message.kind !== "bye" || olderTabs.size === 0) wakeWaiting();
  });
  window.addEventListener("pagehide", () => {
    sendOnSocket({ kind: "bye", tab: thisTab });
  });
  sendOnSocket({ kind: "ping", tab: thisTab });
  setTimeout(endIntroduction, INTRODUCTION_MS);
}

/** A crashed tab says no goodbye, and a background tab's timers sleep, so ask when it matters. */
function pingOlderTabs(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      olderTabs.clear();
      wakeWaiting();
    }, ANSWER_MS);
    if (waiting.size === 0) sendOnSocket({ kind: "ping", tab: thisTab });
    waiting.add(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** True in exactly one browser tab while any GM is online: the active GM's oldest. */
export async function isActingGM(): Promise<boolean> {
  if (!game.user.isActiveGM) return false;
  await introduced;
  if (olderTabs.size > 0) await pingOlderTabs();
  return olderTabs.size === 0;
}

/** Runs a task only in the acting GM's tab: for reactions to events that every client hears. */
export async function asActingGM(task: () => unknown): Promise<void> {
  if (await isActingGM()) await task();
}
