/** A click on the tracker, in the client that made it. */
import { secondsOwed } from "./clock";
import { isUnopened } from "./flags";

/** How long a step waits for the GM's tab to follow it. */
const SYNC_WAIT_MS = 3000;

/** So that a macro which awaits a step finds the round open and the clock moved. */
export function untilInSync<Stepped extends Combat.Implementation>(combat: Stepped): Promise<Stepped> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      Hooks.off("updateCombat", hook);
      resolve(combat);
    };
    const check = (): void => {
      if (!game.users.activeGM || !(isUnopened(combat) || secondsOwed(combat) !== 0)) finish();
    };
    const timer = setTimeout(finish, SYNC_WAIT_MS);
    const hook = Hooks.on("updateCombat", check);
    check();
  });
}

const stepping = new WeakSet<Combat.Implementation>();

/** A second click before the first is answered asks for the same step, and with no GM would carry its time again. */
export async function stepOnce<Stepped extends Combat.Implementation>(
  combat: Stepped,
  step: () => Promise<unknown>,
): Promise<Stepped> {
  if (stepping.has(combat)) return combat;
  stepping.add(combat);
  await step().finally(() => stepping.delete(combat));
  return untilInSync(combat);
}
