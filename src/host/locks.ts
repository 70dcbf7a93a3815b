/*
 * Every lock. Each runs its tasks one at a time, in this browser tab. A task may wait for a lock further down this
 * file, but never for its own or one further up: that would deadlock.
 */

type Lock = <Result>(task: () => Promise<Result>) => Promise<Result>;

function createLock(): Lock {
  const semaphore = new foundry.utils.Semaphore(1);
  return (task) => semaphore.add(task);
}

/** A sheet's edits, each of which starts from what the last one stored. */
export const withSheetEditLock = createLock();

/** Opening a round, following those who join or leave, and ending a combat. */
export const withCombatLock = createLock();

/** This user's own actions, so that none reads a quantity that another is changing. */
export const withInventoryLock = createLock();

/** Deciding a plan and making it, so that each reads what the last one wrote. Two players cannot take one torch. */
export const withRequestLock = createLock();

/** Importing from a compendium, so that the second click of a double click finds the first one's work. */
export const withImportLock = createLock();
