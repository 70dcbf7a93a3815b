const queue = new foundry.utils.Semaphore(1);

/** Runs this client's changes to stacks one at a time, so that none reads a quantity that another is changing. */
export function withInventoryLock<Result>(change: () => Promise<Result>): Promise<Result> {
  return queue.add(change);
}
