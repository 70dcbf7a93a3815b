/** A user's latest plan is a flag on their User, which they and any GM can write. It is text, so that Foundry merges nothing. */
import * as v from "valibot";
import { isProven, Step } from "./steps";

const StoredPlan = v.object({
  id: v.string(),
  /** None, once it is finished. */
  steps: v.array(Step),
  /** What the caller is given. */
  result: v.optional(v.unknown()),
  /** Why a write was refused. When there is one, these steps take the action back. */
  refusal: v.optional(v.string()),
});
export type StoredPlan = v.InferOutput<typeof StoredPlan>;

const StoredText = v.pipe(v.string(), v.parseJson(), StoredPlan);

export function storedPlanOf(user: User.Implementation): StoredPlan | null {
  const parsed = v.safeParse(StoredText, user.flags.lampbearer?.plan);
  return parsed.success ? parsed.output : null;
}

export function unfinishedPlanOf(user: User.Implementation): StoredPlan | null {
  const plan = storedPlanOf(user);
  return plan?.steps.length ? plan : null;
}

/** The steps from the last that is known to have been made. */
export function stepsLeft({ steps }: StoredPlan): Step[] {
  return steps.slice(steps.findLastIndex(isProven) + 1);
}
