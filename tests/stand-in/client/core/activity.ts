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
