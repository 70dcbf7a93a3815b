/** The page's timers and its sense of time, which a test can move on or freeze. It is no part of Foundry. */

/** A timer this short is a step in some work; a longer one is a time limit. */
const SHORT_MS = 1000;
const { setTimeout, clearTimeout } = globalThis;
const realNow = performance.now.bind(performance);
/** The timers that have yet to fire, by the id that their caller holds. */
const timers = new Map();
let isFrozen = false;
let passed = 0;

const now = () => realNow() + passed;
const inOrder = () => [...timers.values()].sort((a, b) => a.due - b.due);

function arm(timer) {
  clearTimeout(timer.handle);
  if (!isFrozen) timer.handle = setTimeout(timer.fire, Math.max(0, timer.due - now()));
}

function addTimer(callback, delay, repeats) {
  const id = setTimeout(() => {});
  const timer = {
    isShort: !repeats && delay <= SHORT_MS,
    due: now() + delay,
    fire() {
      clearTimeout(timer.handle);
      if (repeats) arm(Object.assign(timer, { due: now() + delay }));
      else timers.delete(id);
      callback();
    },
  };
  timers.set(id, timer);
  arm(timer);
  return id;
}

export const serverTime = () => Date.now() + passed;

/** The milliseconds until the next short timer, or null. */
export function nextShortTimer() {
  const next = inOrder().find(({ isShort }) => isShort);
  return next ? Math.max(0, next.due - now()) : null;
}

/** Brings every short timer this much nearer, keeping their order. */
export function skip(milliseconds) {
  for (const timer of inOrder().filter(({ isShort }) => isShort)) {
    timer.due -= milliseconds;
    arm(timer);
  }
}

export function freeze() {
  isFrozen = true;
  inOrder().forEach(arm);
}

/** Jumps to when this much has passed in all. Overdue timers fire at once, ahead of any message that is waiting. */
export function passTo(total) {
  [passed, isFrozen] = [total, false];
  for (const timer of inOrder()) {
    if (![...timers.values()].includes(timer)) continue;
    if (timer.due > now()) arm(timer);
    else timer.fire();
  }
}

export function takeOverTimers() {
  performance.now = now;
  globalThis.setTimeout = (callback, delay = 0, ...args) => addTimer(() => callback(...args), delay, false);
  globalThis.setInterval = (callback, delay = 0, ...args) => addTimer(() => callback(...args), delay, true);
  globalThis.clearTimeout = globalThis.clearInterval = (id) => {
    clearTimeout(timers.get(id)?.handle ?? id);
    timers.delete(id);
  };
}
