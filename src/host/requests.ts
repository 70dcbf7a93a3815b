import * as v from "valibot";
import { asActingGM, isActingGM } from "./acting-gm";
import { t } from "./i18n";
import { withRequestLock } from "./locks";
import { Refusal, refuse } from "./refusal";
import { isOversized, listenOnSocket, MAX_MESSAGE_BYTES, sendOnSocket, type SocketMessage } from "./socket";

const REPLY_MS = 20_000;
const REMEMBERED_REQUESTS = 500;

type Reply = Extract<SocketMessage, { kind: "reply" }>;
type Handler = (payload: unknown, sender: User.Implementation) => Promise<unknown>;

const handlers = new Map<string, Handler>();
const awaitingReply = new Map<string, (reply: Omit<Reply, "kind" | "id">) => void>();
const served = new Set<string>();

function askGM(name: string, payload: unknown): Promise<unknown> {
  const request = { kind: "request", id: foundry.utils.randomID(), name, payload } as const;
  if (!game.users.activeGM) refuse("LAMPBEARER.Host.Refusal.noGM");
  if (isOversized(request)) refuse("LAMPBEARER.Host.Refusal.oversized", { limit: MAX_MESSAGE_BYTES / 1000 });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(giveUp, REPLY_MS, request.id);
    awaitingReply.set(request.id, ({ result, refusal }) => {
      clearTimeout(timer);
      awaitingReply.delete(request.id);
      if (refusal === undefined) resolve(result);
      else reject(new Refusal(refusal));
    });
    sendOnSocket(request);
  });
}

function giveUp(id: string): void {
  awaitingReply.get(id)?.({ refusal: t("LAMPBEARER.Host.Refusal.noAnswer") });
}

/**
 * Defines something that only a GM may write, and returns the function that asks for it from any client.
 * The handler checks what the sender may do, and returns JSON. Requests queue, so it must not wait for another.
 */
export function defineGMRequest<Schema extends v.GenericSchema, Result>(
  name: string,
  schema: Schema,
  handle: (payload: v.InferOutput<Schema>, sender: User.Implementation) => Promise<Result>,
): (payload: v.InferInput<Schema>) => Promise<Result> {
  const handler = async (payload: unknown, sender: User.Implementation): Promise<Result> => {
    const parsed = v.safeParse(schema, payload);
    if (!parsed.success) refuse("LAMPBEARER.Host.Refusal.malformed");
    return withRequestLock(() => handle(parsed.output, sender));
  };
  handlers.set(name, handler);
  // The reply comes from this same handler in a GM's tab, so it has the handler's type.
  return async (payload) =>
    (await isActingGM()) ? handler(payload, game.user) : (askGM(name, payload) as Result);
}

async function serve(
  request: Extract<SocketMessage, { kind: "request" }>,
  sender: User.Implementation,
): Promise<void> {
  const handler = handlers.get(request.name);
  const key = `${sender.id}.${request.id}`;
  if (!handler || served.has(key)) return;
  served.add(key);
  const [oldest = key] = served;
  if (served.size > REMEMBERED_REQUESTS) served.delete(oldest);
  try {
    sendOnSocket({ kind: "reply", id: request.id, result: await handler(request.payload, sender) });
  } catch (error) {
    const refused = error instanceof Refusal;
    sendOnSocket({
      kind: "reply",
      id: request.id,
      refusal: refused ? error.message : t("LAMPBEARER.Host.Refusal.failed"),
    });
    if (!refused) throw error;
  }
}

export function listenForRequests(): void {
  listenOnSocket((message, sender) => {
    if (message.kind === "request") void asActingGM(() => serve(message, sender));
    if (message.kind === "reply" && sender.isGM) awaitingReply.get(message.id)?.(message);
  });
  Hooks.on("userConnected", () => {
    if (!game.users.activeGM) [...awaitingReply.keys()].forEach(giveUp);
  });
}
