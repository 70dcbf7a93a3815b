import { listenOnSocket, sendOnSocket, type SocketMessage } from "./socket";

/** How long a new tab listens for older ones before it acts. */
const INTRODUCTION_MS = 500;
/** How long an older tab may take to answer before it counts as gone. */
const ANSWER_MS = 4000;
/** Less than that, so that a tab which may have been given up for gone always knows it. */
const STALL_MS = 3000;
const HEARTBEAT_MS = 1000;
/** How often a tab that stands aside asks whether the older ones are still there. */
const WATCH_MS = 5000;

/** A tab is known by a number, and the lowest acts. Any order would do, as long as every tab sees the same one. */
let thisTab = 0;
let newestTab = 0;
const olderTabs = new Set<number>();
const waiting = new Set<() => void>();
const catchUps: (() => unknown)[] = [];
let lastAwake = performance.now();
let endIntroduction: () => void;
let introduced = new Promise<void>((resolve) => (endIntroduction = resolve));

/** Runs a task whenever this tab may have missed something that the acting GM must do: on loading or taking over. */
export function onActingGMArrived(task: () => unknown): void {
  catchUps.push(task);
}

export function catchUp(): void {
  void asActingGM(() => catchUps.forEach((task) => void task()));
}

function wakeWaiting(): void {
  for (const wake of waiting) wake();
  waiting.clear();
}

/** Joins the GM's other tabs as the youngest. */
function introduce(): void {
  if (thisTab) {
    sendOnSocket({ kind: "bye", tab: thisTab });
    const endEarlier = endIntroduction;
    introduced = new Promise((resolve) => (endIntroduction = resolve));
    endEarlier();
  }
  thisTab = Math.max(Date.now(), newestTab + 1) + Math.random();
  sendOnSocket({ kind: "ping", tab: thisTab });
  setTimeout(endIntroduction, INTRODUCTION_MS);
  catchUp();
}

/** Another tab may have taken over while this one was frozen, and the news of it is still on its way. */
function rejoinIfStalled(): void {
  const hasStalled = performance.now() - lastAwake > STALL_MS;
  lastAwake = performance.now();
  if (hasStalled && thisTab) introduce();
}

function hear({ kind, tab }: Extract<SocketMessage, { tab: number }>): void {
  rejoinIfStalled();
  newestTab = Math.max(newestTab, tab);
  if (kind === "ping") sendOnSocket({ kind: "here", tab: thisTab });
  if (kind === "bye" && tab === thisTab) introduce();
  if (tab >= thisTab) return;
  if (kind !== "bye") olderTabs.add(tab);
  else if (olderTabs.delete(tab) && olderTabs.size === 0) catchUp();
  if (kind !== "bye" || olderTabs.size === 0) wakeWaiting();
}

/** Lets the tabs of one GM find each other. Call it once the game is ready. */
export function greetOtherGMTabs(): void {
  if (!game.user.isGM) return;
  listenOnSocket((message, sender) => {
    if ("tab" in message && sender.id === game.user.id) hear(message);
  });
  window.addEventListener("pagehide", () => sendOnSocket({ kind: "bye", tab: thisTab }));
  Hooks.on("userConnected", ({ isGM }) => isGM && catchUp());
  lastAwake = performance.now();
  setInterval(rejoinIfStalled, HEARTBEAT_MS);
  // One may crash between two plans, which leaves nothing stored to be found overdue.
  setInterval(() => void isActingGM(), WATCH_MS);
  introduce();
}

/** A crashed tab says no goodbye, so ask when it matters. One that is only slow is told that it has been replaced. */
function pingOlderTabs(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      // This tab may be the one that was frozen, with the answer waiting.
      if (performance.now() - lastAwake <= STALL_MS) {
        for (const tab of olderTabs) sendOnSocket({ kind: "bye", tab });
        olderTabs.clear();
        catchUp();
      }
      wakeWaiting();
    }, ANSWER_MS);
    if (waiting.size === 0) sendOnSocket({ kind: "ping", tab: thisTab });
    waiting.add(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** True in exactly one browser tab while any GM is online: the active GM's oldest. Ask again before each write. */
export async function isActingGM(): Promise<boolean> {
  if (!game.user.isActiveGM) return false;
  rejoinIfStalled();
  const asked = introduced;
  await asked;
  if (olderTabs.size > 0) await pingOlderTabs();
  rejoinIfStalled();
  return asked === introduced ? olderTabs.size === 0 : isActingGM();
}

/** Whether this tab has never heard of another of the same GM's. */
export function isOnlyTab(): boolean {
  return newestTab === 0;
}

/** Runs a task only in the acting GM's tab: for reactions to events that every client hears. */
export async function asActingGM(task: () => unknown): Promise<void> {
  if (await isActingGM()) await task();
}
