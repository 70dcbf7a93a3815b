import * as v from "valibot";
import { t } from "./i18n";
import type { Plan } from "./plan/plan";
import { isDone, type Step } from "./plan/steps";
import { stepsLeft, storedPlanOf, type StoredPlan } from "./plan/store";
import { Refusal, refuse } from "./refusal";
import { addRequestHandler, rememberRequest, serveRequest } from "./serve-request";
import { isOversized, listenOnSocket, MAX_MESSAGE_BYTES, sendOnSocket, type SocketMessage } from "./socket";

/** A request that has not been stored as a plan by then never will be. */
const START_WITHIN_MS = 12_000;
/** Long enough after that for a plan stored at the last moment to have arrived. */
const GIVE_UP_MS = 19_000;
/** In a tab that was frozen, that time runs out ahead of the answer that is waiting to be read. */
const LAST_LOOK_MS = 1000;

type Request = Extract<SocketMessage, { kind: "request" }>;
type Answer = { result?: unknown; refusal?: string };

/** This client's requests that await an answer, with the plan that each has become. */
const pending = new Map<string, { request: Request; settle: (answer: Answer) => void; plan?: StoredPlan }>();

function refusal(key: string): Answer {
  return { refusal: t(`LAMPBEARER.Host.Refusal.${key}`) };
}

/** With no word from the GM, the stored plan tells the truth: never begun, done, or under way. */
function giveUp(id: string): void {
  const { plan, settle } = pending.get(id) ?? {};
  if (!plan) settle?.(refusal("noAnswer"));
  else settle?.(plan.refusal || stepsLeft(plan).every(isDone) ? plan : refusal("underWay"));
}

function askGM(name: string, payload: unknown, steps: Step[]): Promise<unknown> {
  const id = foundry.utils.randomID();
  const request: Request = {
    kind: "request",
    id,
    name,
    payload,
    steps,
    deadline: game.time.serverTime + START_WITHIN_MS,
  };
  if (!game.users.activeGM) refuse("LAMPBEARER.Host.Refusal.noGM");
  if (isOversized(request)) refuse("LAMPBEARER.Host.Refusal.oversized", { limit: MAX_MESSAGE_BYTES / 1000 });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => setTimeout(giveUp, LAST_LOOK_MS, id), GIVE_UP_MS);
    const settle = (answer: Answer): void => {
      clearTimeout(timer);
      pending.delete(id);
      if (answer.refusal === undefined) resolve(answer.result);
      else reject(new Refusal(answer.refusal));
    };
    pending.set(id, { request, settle });
    // No tab hears its own messages, and this one may be acting, or about to.
    if (game.user.isActiveGM) void serveRequest(request, game.user, hear);
    sendOnSocket(request);
  });
}

function hear(message: SocketMessage): void {
  const asked = "id" in message ? pending.get(message.id) : undefined;
  if (message.kind === "reply") asked?.settle(message);
  if (message.kind !== "again" || !asked || asked.plan) return;
  if (game.user.isActiveGM) void serveRequest(asked.request, game.user, hear);
  sendOnSocket(asked.request);
}

/**
 * Defines something that only a GM may write, and returns the function that asks for it from any client. The
 * handler checks what `plan.user` may do, plans the writes, and returns JSON. `own` has writes of the caller's own
 * that must stand or fall with it.
 */
export function defineGMRequest<Schema extends v.GenericSchema, Result>(
  name: string,
  schema: Schema,
  handle: (plan: Plan, payload: v.InferOutput<Schema>) => Result | Promise<Result>,
): (payload: v.InferInput<Schema>, own?: Plan) => Promise<Result> {
  addRequestHandler(name, (plan, payload) => {
    const parsed = v.safeParse(schema, payload);
    return parsed.success ? handle(plan, parsed.output) : refuse("LAMPBEARER.Host.Refusal.malformed");
  });
  // The answer comes from this same handler in a GM's tab, so it has the handler's type.
  return (payload, own) => askGM(name, payload, own?.steps ?? []) as Promise<Result>;
}

export function listenForRequests(): void {
  listenOnSocket((message, sender) => {
    if (message.kind === "request") void serveRequest(message, sender, sendOnSocket);
    else if (sender.isGM) hear(message);
  });
  Hooks.on("updateUser", (user) => {
    const plan = user.isGM ? storedPlanOf(user) : null;
    if (!plan) return;
    rememberRequest(plan.id);
    const asked = pending.get(plan.id);
    if (asked) asked.plan = plan;
    if (plan.steps.length === 0) giveUp(plan.id);
  });
  Hooks.on("userConnected", () => {
    if (!game.users.activeGM) [...pending.keys()].forEach(giveUp);
  });
}
