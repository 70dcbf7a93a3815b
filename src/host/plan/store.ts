/** A user's latest plan is a flag on their User, which they and any GM can write. It is text, so that Foundry merges nothing. */
import * as v from "valibot";
import { isProven, Step } from "./steps";

const StoredPlan = v.object({
  id: v.string(),
  /** One more than that of the plan which its writer meant to replace. */
  serial: v.pipe(v.number(), v.safeInteger()),
  /** None, once it is finished. */
  steps: v.array(Step),
  /** What the caller is given. */
  result: v.optional(v.unknown()),
  /** Why a write was refused. When there is one, these steps take the action back. */
  refusal: v.optional(v.string()),
});
export type StoredPlan = v.InferOutput<typeof StoredPlan>;

const StoredText = v.pipe(v.string(), v.parseJson(), StoredPlan);

const accepted = new WeakMap<User.Implementation, { text: unknown; plan: StoredPlan }>();

/**
 * A write from a tab that was cut off can arrive after another tab has done its work. Its serial has been used by
 * then, so every client passes it over, provided that this is called for each change to the User.
 */
export function storedPlanOf(user: User.Implementation): StoredPlan | null {
  const [text, known] = [user.flags.lampbearer?.plan, accepted.get(user)];
  if (known && known.text === text) return known.plan;
  const parsed = v.safeParse(StoredText, text);
  if (!parsed.success) accepted.delete(user);
  else if (!known || parsed.output.serial > known.plan.serial)
    accepted.set(user, { text, plan: parsed.output });
  return accepted.get(user)?.plan ?? null;
}

/** Whether the flag holds such a late write, which a client that loaded now would take for the plan. */
export function hasLateWrite(user: User.Implementation): boolean {
  return storedPlanOf(user) !== null && accepted.get(user)?.text !== user.flags.lampbearer?.plan;
}

export function unfinishedPlanOf(user: User.Implementation): StoredPlan | null {
  const plan = storedPlanOf(user);
  return plan?.steps.length ? plan : null;
}

/** The steps from the last that is known to have been made. */
export function stepsLeft({ steps }: StoredPlan): Step[] {
  return steps.slice(steps.findLastIndex(isProven) + 1);
}
