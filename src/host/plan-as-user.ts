import * as v from "valibot";
import { isActingGM, isOnlyTab } from "./acting-gm";
import { withInventoryLock, withRequestLock } from "./locks";
import { Plan } from "./plan/plan";
import { commitPlan, finishStoredPlans, planAsActingGM } from "./plan/runner";
import { refuse } from "./refusal";
import { defineGMRequest } from "./requests";

type Decide<Result> = (plan: Plan) => Result | Promise<Result>;

/** What this GM's tab is waiting to decide, in its turn among the players' requests. No other tab can. */
const waiting = new Map<string, Decide<void>>();

const requestTurn = defineGMRequest("turn", v.object({ key: v.string() }), (plan, { key }) => {
  const decide = plan.user === game.user ? waiting.get(key) : undefined;
  waiting.delete(key);
  return decide ? decide(plan) : refuse("LAMPBEARER.Host.Refusal.noAnswer");
});

const requestSteps = defineGMRequest("steps", v.null(), () => undefined);

async function planInActingTab<Result>(decide: Decide<Result>): Promise<Result> {
  let result: Result | undefined;
  const key = foundry.utils.randomID();
  waiting.set(key, async (plan) => void (result = await decide(plan)));
  await requestTurn({ key }).finally(() => waiting.delete(key));
  // The request is refused unless `decide` has run.
  return result as Result;
}

/** A GM with several tabs decides here and leaves the writing to whichever is acting. */
async function planForActingTab<Result>(decide: Decide<Result>): Promise<Result> {
  await planAsActingGM(() => undefined);
  const plan = new Plan();
  const result = await decide(plan);
  if (plan.steps.length > 0) await requestSteps(null, plan);
  return result;
}

function planAsPlayer<Result>(decide: Decide<Result>): Promise<Result> {
  return withRequestLock(async () => {
    await finishStoredPlans();
    const plan = new Plan();
    const result = await decide(plan);
    await commitPlan(plan);
    return result;
  });
}

/** Does an action on this user's own documents, which needs no GM. */
export function planAsUser<Result>(decide: Decide<Result>): Promise<Result> {
  return withInventoryLock(async () => {
    if (!game.user.isGM) return planAsPlayer(decide);
    return (await isActingGM()) && isOnlyTab() ? planInActingTab(decide) : planForActingTab(decide);
  });
}
