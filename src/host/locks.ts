/*
 * Every lock. Each runs its tasks one at a time, in this browser tab. A task may wait for a lock further down this
 * file, but never for its own or one further up: that would deadlock.
 */

type Lock = <Result>(task: () => Promise<Result>) => Promise<Result>;

function createLock(): Lock {
  const semaphore = new foundry.utils.Semaphore(1);
  return (task) => semaphore.add(task);
}

/** Opening a round, following those who join or leave, and ending a combat. */
export const withCombatLock = createLock();

/** Marking a creature defeated, and dropping its lamps. */
export const withDefeatLock = createLock();

/** This user's changes to stacks of items, so that none reads a quantity that another is changing. */
export const withInventoryLock = createLock();

/** Requests to the GM, and the GM's own writes that could collide with one. Two players cannot take one torch. */
export const withRequestLock = createLock();

/** Turns, Undo, fuel notices and options, each of which reads what the last one wrote. */
export const withDelveLock = createLock();

/** Edits to an array field, which Foundry replaces whole. */
export const withArrayFieldLock = createLock();

/** Importing the demo, so that the second click of a double click finds the first one's work. */
export const withDemoLock = createLock();
