import { isActingGM, onActingGMArrived } from "../acting-gm";
import { t } from "../i18n";
import { withRequestLock } from "../locks";
import { catchRefusal, notify, Refusal, refuse } from "../refusal";
import { fromWorldUuid } from "../world";
import { Plan, undoing } from "./plan";
import { isDone, makeWrite, mayWrite, uuidOf, type Step } from "./steps";
import { stepsLeft, unfinishedPlanOf, type StoredPlan } from "./store";

/** Thrown in a GM's tab that finds that another is acting now. Whatever it had stored, the other finishes. */
export class NoLongerActing extends Error {}

/** How long a plan may lie unfinished before the GM's tabs ask who is to finish it. */
const OVERDUE_MS = 5000;

async function requireTurnToWrite(): Promise<void> {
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
      console.warn(error);
    }
  }
  return t("LAMPBEARER.Host.Refusal.writeRefused");
}

function makeStep(step: Step): Promise<string | null> {
  let wasSent = false;
  // An unmarked update leaves no proof, and modules stop a card in order to post their own.
  const isTakenOnTrust = step.write.kind === "card" || (step.write.kind === "update" && !step.mark);
  const write = async (): Promise<void> => {
    await makeWrite(step);
    wasSent = true;
  };
  return tryWrite(write, () => isDone(step) || (wasSent && isTakenOnTrust));
}

async function store(owner: User.Implementation, plan: StoredPlan): Promise<boolean> {
  const text = JSON.stringify(plan);
  const write = (): Promise<unknown> => owner.update({ flags: { lampbearer: { plan: text } } });
  return (await tryWrite(write, () => owner.flags.lampbearer?.plan === text)) === null;
}

/** Makes what is left of a stored plan or, if a write is refused, takes back what was made. Resolves to null, or to why not. */
async function finish(owner: User.Implementation, plan: StoredPlan): Promise<string | null> {
  for (const step of stepsLeft(plan)) {
    const refusal = mayWrite(owner, step.write)
      ? await makeStep(step)
      : t("LAMPBEARER.Host.Refusal.notYours");
    if (!refusal || plan.refusal) continue;
    const reverse = { id: plan.id, steps: undoing(plan.steps.slice(0, plan.steps.indexOf(step))), refusal };
    return (await store(owner, reverse))
      ? finish(owner, reverse)
      : refuse("LAMPBEARER.Host.Refusal.underWay");
  }
  await store(owner, { ...plan, steps: [] });
  return plan.refusal ?? null;
}

/** This user's own plan and, for the acting GM, every other but those of players who are here to finish theirs. Needs the request lock. */
export async function finishStoredPlans(): Promise<void> {
  for (const user of game.users) {
    const isOurs = user === game.user || (game.user.isGM && (user.isGM || !user.active));
    const plan = isOurs && unfinishedPlanOf(user);
    if (!plan) continue;
    await finish(user, plan).catch((error: unknown) => {
      // The earlier action is under way, which the next one's caller must not take for news of theirs.
      if (error instanceof Refusal) refuse("LAMPBEARER.Host.Refusal.busy");
      throw error;
    });
  }
}

/** What another user's unfinished plan is about to change must not be spent meanwhile. */
function requireUncontested({ steps }: Plan): void {
  const others = game.users.contents.flatMap((user) =>
    user === game.user ? [] : (unfinishedPlanOf(user)?.steps ?? []),
  );
  const contested = new Set(
    others.flatMap(({ write }) => (write.kind === "status" ? [] : (uuidOf(write) ?? []))),
  );
  const isContested = ({ write }: Step): boolean =>
    fromWorldUuid(uuidOf(write) ?? undefined) instanceof Item && contested.has(uuidOf(write) ?? "");
  if (steps.some(isContested)) refuse("LAMPBEARER.Host.Refusal.busy");
}

/**
 * Stores a plan and makes its steps. One write needs no plan, unless it answers a request, whose sender may have
 * only the stored plan to go by. Needs the request lock.
 */
export async function commitPlan(
  plan: Plan,
  result?: unknown,
  request?: { id: string; deadline: number },
): Promise<void> {
  const [first, second] = plan.steps;
  if (!first) return;
  requireUncontested(plan);
  await requireTurnToWrite();
  if (request && game.time.serverTime > request.deadline) refuse("LAMPBEARER.Host.Refusal.noAnswer");
  if (!second && !request) {
    const refusal = await makeStep({ ...first, mark: "" });
    if (refusal) throw new Refusal(refusal);
    return;
  }
  // Through JSON, so that this tab makes just what any other would.
  const stored: StoredPlan = JSON.parse(
    JSON.stringify({ id: request?.id ?? foundry.utils.randomID(), steps: plan.steps, result }),
  );
  if (!(await store(game.user, stored))) refuse("LAMPBEARER.Host.Refusal.writeRefused");
  const refusal = await finish(game.user, stored);
  if (refusal) throw new Refusal(refusal);
}

/**
 * Does the acting GM's own work: what follows from an event that every client hears. `decide` must look at the
 * world as it is, and plan nothing if the work has been done, since a tab that takes over runs it again.
 */
export async function planAsActingGM(decide: (plan: Plan) => unknown): Promise<void> {
  if (!(await isActingGM())) return;
  try {
    await withRequestLock(async () => {
      await finishStoredPlans();
      const plan = new Plan();
      await decide(plan);
      await commitPlan(plan);
    });
  } catch (error) {
    if (error instanceof Refusal) notify("warn", error.message);
    else if (!(error instanceof NoLongerActing)) throw error;
  }
}

function finishWhatWasLeft(): void {
  if (!game.users.some((user) => unfinishedPlanOf(user) !== null)) return;
  void (game.user.isGM
    ? planAsActingGM(() => undefined)
    : catchRefusal(() => withRequestLock(finishStoredPlans)));
}

export function watchStoredPlans(): void {
  let overdue: ReturnType<typeof setTimeout> | undefined;
  Hooks.on("updateUser", () => {
    clearTimeout(overdue);
    if (game.users.some((user) => unfinishedPlanOf(user) !== null))
      overdue = setTimeout(finishWhatWasLeft, OVERDUE_MS);
  });
  Hooks.on("userConnected", finishWhatWasLeft);
  Hooks.once("ready", finishWhatWasLeft);
  onActingGMArrived(finishWhatWasLeft);
}
