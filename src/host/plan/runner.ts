import { catchUp, isActingGM, onActingGMArrived } from "../acting-gm";
import { withRequestLock } from "../locks";
import { catchRefusal, notify, Refusal, refuse } from "../refusal";
import { fromWorldUuid } from "../world";
import { finish, makeStep, NoLongerActing, requireTurnToWrite, store } from "./finish";
import { mayWrite } from "./permission";
import { Plan } from "./plan";
import { uuidOf, type Step } from "./steps";
import { hasLateWrite, storedPlanOf, unfinishedPlanOf, type StoredPlan } from "./store";

/** How long a plan may lie unfinished before another tab takes it up. */
const OVERDUE_MS = 5000;

/** This user's own plan and, for the acting GM, every other but those of players who are here to finish theirs. Needs the request lock. */
export async function finishStoredPlans(): Promise<void> {
  for (const user of game.users) {
    const isOurs = user === game.user || (game.user.isGM && (user.isGM || !user.active));
    const latest = isOurs && storedPlanOf(user);
    if (latest && hasLateWrite(user)) await store(user, latest);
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
    user === game.user
      ? []
      : (unfinishedPlanOf(user)?.steps ?? []).filter(({ write }) => mayWrite(user, write)),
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
  const id = request?.id ?? foundry.utils.randomID();
  const unstored: StoredPlan = {
    id,
    serial: storedPlanOf(game.user)?.serial ?? 0,
    steps: plan.steps,
    result,
  };
  // What is made is what was read back, so that this tab makes just what any other would.
  const stored = (await store(game.user, unstored)) ?? refuse("LAMPBEARER.Host.Refusal.writeRefused");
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

function isAnythingLeft(): boolean {
  return game.users.filter((user) => unfinishedPlanOf(user) !== null || hasLateWrite(user)).length > 0;
}

function finishWhatWasLeft(): void {
  if (!isAnythingLeft()) return;
  void (game.user.isGM
    ? planAsActingGM(() => undefined)
    : catchRefusal(() => withRequestLock(finishStoredPlans)));
}

export function watchStoredPlans(): void {
  let overdue: ReturnType<typeof setTimeout> | undefined;
  Hooks.on("updateUser", (user) => {
    clearTimeout(overdue);
    // Work of the GM's that came up behind an unfinished plan was turned away, so that is looked for too.
    if (isAnythingLeft()) overdue = setTimeout(game.user.isGM ? catchUp : finishWhatWasLeft, OVERDUE_MS);
    if (hasLateWrite(user)) finishWhatWasLeft();
  });
  Hooks.on("userConnected", finishWhatWasLeft);
  Hooks.once("ready", finishWhatWasLeft);
  onActingGMArrived(finishWhatWasLeft);
}
