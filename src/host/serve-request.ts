import * as v from "valibot";
import { isActingGM, isOnlyTab } from "./acting-gm";
import { t } from "./i18n";
import { withRequestLock } from "./locks";
import { mayJoinRequest } from "./plan/permission";
import { NoLongerActing } from "./plan/finish";
import { Plan } from "./plan/plan";
import { commitPlan, finishStoredPlans } from "./plan/runner";
import { Step } from "./plan/steps";
import { Refusal, refuse } from "./refusal";
import { sendOnSocket, type SocketMessage } from "./socket";

const REMEMBERED_REQUESTS = 500;

type Handler = (plan: Plan, payload: unknown) => unknown;

const handlers = new Map<string, Handler>();
/** The requests that any tab has stored a plan for, or this one has answered. */
const served = new Set<string>();

export function addRequestHandler(name: string, handler: Handler): void {
  handlers.set(name, handler);
}

export function rememberRequest(id: string): void {
  served.add(id);
  const [oldest = id] = served;
  if (served.size > REMEMBERED_REQUESTS) served.delete(oldest);
}

function ownStepsOf(steps: unknown, sender: User.Implementation): Step[] {
  const parsed = v.safeParse(v.optional(v.array(Step), []), steps);
  if (!parsed.success) refuse("LAMPBEARER.Host.Refusal.malformed");
  return mayJoinRequest(sender, parsed.output) ? parsed.output : refuse("LAMPBEARER.Host.Refusal.notYours");
}

/** Carries a request out if this is the acting GM's tab. */
export async function serveRequest(
  request: Extract<SocketMessage, { kind: "request" }>,
  sender: User.Implementation,
  answer: (message: SocketMessage) => void,
): Promise<void> {
  const { id, name, payload, steps } = request;
  const handler = handlers.get(name);
  if (!handler || !(await isActingGM())) return;
  await withRequestLock(async () => {
    try {
      await finishStoredPlans();
      if (served.has(id)) return;
      const own = ownStepsOf(steps, sender);
      const plan = new Plan(sender);
      const result = await handler(plan, payload);
      plan.steps.push(...own);
      // A lone write needs no stored plan if no other tab is waiting for it, or could be about to repeat it.
      const isPrivate = answer !== sendOnSocket && isOnlyTab() && plan.steps.length === 1;
      await commitPlan(plan, result, isPrivate ? undefined : request);
      answer({ kind: "reply", id, result });
    } catch (error) {
      if (error instanceof NoLongerActing) return answer({ kind: "again", id });
      const isRefused = error instanceof Refusal;
      answer({ kind: "reply", id, refusal: isRefused ? error.message : t("LAMPBEARER.Host.Refusal.failed") });
      if (!isRefused) reportError(error);
    }
    rememberRequest(id);
  });
}
