/** A timer this short is a step in some work; a longer one is a time limit. */
const SHORT_MS = 1000;
const { setTimeout, clearTimeout } = globalThis;
const pending = new Set();

/** Counts work in flight, so that a test can wait for it instead of sleeping. */
export function track(promise) {
  pending.add(promise);
  return promise.finally(() => pending.delete(promise));
}

export async function idle() {
  do {
    await Promise.allSettled(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size);
}

/** Counts every short timer on the page as work in flight. */
export function trackTimers() {
  const finishers = new Map();
  const finish = (id) => {
    finishers.get(id)?.();
    finishers.delete(id);
  };
  globalThis.setTimeout = (callback, delay = 0, ...args) => {
    const id = setTimeout(() => {
      finish(id);
      callback(...args);
    }, delay);
    if (delay <= SHORT_MS) void track(new Promise((resolve) => finishers.set(id, resolve)));
    return id;
  };
  globalThis.clearTimeout = (id) => {
    finish(id);
    clearTimeout(id);
  };
}
