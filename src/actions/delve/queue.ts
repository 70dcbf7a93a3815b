const queue = new foundry.utils.Semaphore(1);

/** Turns, undoing and notices each read what the last one wrote, so they take turns. */
export function inOrder<Result>(task: () => Promise<Result>): Promise<Result> {
  return queue.add(task);
}
