import { nextShortTimer, takeOverTimers } from "./clock";

const { setTimeout, requestAnimationFrame } = globalThis;
const pending = new Set();

/** Counts work in flight, so that a test can wait for it instead of sleeping. */
export function track(promise) {
  pending.add(promise);
  return promise.finally(() => pending.delete(promise));
}

/** Waits for the work in flight. Resolves to the milliseconds until the next short timer, or null. */
export async function idle() {
  do {
    await Promise.allSettled(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size);
  return nextShortTimer();
}

/** For a script that runs in the page and so cannot ask the server to settle the table. */
export async function waitOutTimers() {
  for (let wait = await idle(); wait !== null; wait = await idle())
    await new Promise((resolve) => setTimeout(resolve, wait));
}

/** Counts the page's short timers and its animation frames as work to come. */
export function trackTimers() {
  globalThis.requestAnimationFrame = (callback) => {
    // A frame of our own, since the caller may cancel theirs.
    void track(new Promise(requestAnimationFrame));
    return requestAnimationFrame(callback);
  };
  takeOverTimers();
}
