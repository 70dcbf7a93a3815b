/** Storing one plan and making its steps. */
import { isActingGM } from "../acting-gm";
import { t } from "../i18n";
import { Refusal, refuse } from "../refusal";
import { mayWrite } from "./permission";
import { undoing } from "./plan";
import { isDone, makeWrite, type Step } from "./steps";
import { hasLateWrite, stepsLeft, storedPlanOf, type StoredPlan } from "./store";

/** Thrown in a GM's tab that finds that another is acting now. Whatever it had stored, the other finishes. */
export class NoLongerActing extends Error {}

export async function requireTurnToWrite(): Promise<void> {
  if (game.user.isGM && !(await isActingGM())) throw new NoLongerActing();
}

/** Resolves to null, or to why it failed. It is tried twice. A module's veto throws nothing, so look for the result. */
async function tryWrite(write: () => Promise<unknown>, hasResult: () => boolean): Promise<string | null> {
  for (let tries = 0; tries < 2; tries++) {
    await requireTurnToWrite();
    try {
      if (!hasResult()) await write();
      if (hasResult()) return null;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      // Another client may have made the same write first.
      if (hasResult()) return null;
      console.warn(error);
    }
  }
  return t("LAMPBEARER.Host.Refusal.writeRefused");
}

export function makeStep(step: Step): Promise<string | null> {
  let wasSent = false;
  // An unmarked update leaves no proof, and modules stop a card in order to post their own.
  const isTakenOnTrust = step.write.kind === "card" || (step.write.kind === "update" && !step.mark);
  const write = async (): Promise<void> => {
    await makeWrite(step);
    wasSent = true;
  };
  return tryWrite(write, () => isDone(step) || (wasSent && isTakenOnTrust));
}

/** Stores this in place of the plan that has its serial. Resolves to what was stored, or to null. */
export async function store(owner: User.Implementation, plan: StoredPlan): Promise<StoredPlan | null> {
  const next = { ...plan, serial: plan.serial + 1 };
  const write = (): Promise<unknown> =>
    owner.update({ flags: { lampbearer: { plan: JSON.stringify(next) } } });
  if (await tryWrite(write, () => (storedPlanOf(owner)?.serial ?? 0) >= next.serial)) return null;
  const stored = storedPlanOf(owner);
  if (stored?.id === next.id && stored.serial === next.serial && !hasLateWrite(owner)) return stored;
  // Another tab was there first.
  if (game.user.isGM) throw new NoLongerActing();
  return stored?.id === next.id ? stored : null;
}

/** Makes what is left of a stored plan or, if a write is refused, takes back what was made. Resolves to null, or to why not. */
export async function finish(owner: User.Implementation, plan: StoredPlan): Promise<string | null> {
  let outcome = plan.refusal;
  for (const step of stepsLeft(plan)) {
    const refusal = mayWrite(owner, step.write)
      ? await makeStep(step)
      : t("LAMPBEARER.Host.Refusal.notYours");
    if (!refusal) continue;
    // Waiting until it can be taken back might hold up every later action for good.
    if (plan.refusal) outcome = t("LAMPBEARER.Host.Refusal.partlyDone");
    else {
      const steps = undoing(plan.steps.slice(0, plan.steps.indexOf(step)));
      const reverse = await store(owner, { id: plan.id, serial: plan.serial, steps, refusal });
      return reverse ? finish(owner, reverse) : refuse("LAMPBEARER.Host.Refusal.underWay");
    }
  }
  if (plan.steps.length > 0) await store(owner, { ...plan, steps: [], refusal: outcome });
  return outcome ?? null;
}
