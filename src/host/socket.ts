import * as v from "valibot";
import { SYSTEM_ID } from "./ids";

const CHANNEL = `system.${SYSTEM_ID}`;
export const MAX_MESSAGE_BYTES = 64_000;

const SocketMessage = v.variant("kind", [
  v.object({ kind: v.picklist(["ping", "here", "bye"]), tab: v.number() }),
  v.object({
    kind: v.literal("request"),
    id: v.string(),
    name: v.string(),
    payload: v.unknown(),
    /** The sender's own writes, to be made with the request's or not at all. */
    steps: v.optional(v.array(v.unknown())),
    /** In server time. After it, the request is never started. */
    deadline: v.number(),
  }),
  v.object({ kind: v.literal("again"), id: v.string() }),
  v.object({
    kind: v.literal("reply"),
    id: v.string(),
    result: v.optional(v.unknown()),
    refusal: v.optional(v.string()),
  }),
]);
export type SocketMessage = v.InferOutput<typeof SocketMessage>;

export function isOversized(message: SocketMessage): boolean {
  return new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES;
}

export function sendOnSocket(message: SocketMessage): void {
  game.socket.emit(CHANNEL, message);
}

/** The server names the sender, so it cannot be forged. Malformed and oversized messages are dropped. */
export function listenOnSocket(handle: (message: SocketMessage, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && v.is(SocketMessage, data) && !isOversized(data)) handle(data, sender);
  });
}
