/** A timer this short is a step in some work; a longer one is a time limit. */
const SHORT_MS = 1000;
const { setTimeout, clearTimeout, requestAnimationFrame } = globalThis;
const pending = new Set();
/** The short timers that have yet to fire, by the id that their caller holds. */
const timers = new Map();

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
  if (!timers.size) return null;
  return Math.max(0, Math.min(...[...timers.values()].map(({ due }) => due)) - performance.now());
}

/** Brings every short timer this much nearer, keeping their order. */
export function skip(milliseconds) {
  const now = performance.now();
  for (const timer of [...timers.values()].sort((a, b) => a.due - b.due)) {
    clearTimeout(timer.handle);
    timer.due -= milliseconds;
    timer.handle = setTimeout(timer.fire, Math.max(0, timer.due - now));
  }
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
  globalThis.setTimeout = (callback, delay = 0, ...args) => {
    if (delay > SHORT_MS) return setTimeout(callback, delay, ...args);
    const fire = () => {
      timers.delete(id);
      callback(...args);
    };
    const id = setTimeout(fire, delay);
    timers.set(id, { fire, handle: id, due: performance.now() + delay });
    return id;
  };
  globalThis.clearTimeout = (id) => {
    clearTimeout(timers.get(id)?.handle ?? id);
    timers.delete(id);
  };
}
