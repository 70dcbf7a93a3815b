const queue = new foundry.utils.Semaphore(1);

/** Turns, undoing, notices and options each read what the last one wrote, so they run one at a time. */
export function withDelveLock<Result>(task: () => Promise<Result>): Promise<Result> {
  return queue.add(task);
}
