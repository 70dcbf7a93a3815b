import * as v from "valibot";
import { SYSTEM_ID } from "./ids";

const CHANNEL = `system.${SYSTEM_ID}`;
export const MESSAGE_LIMIT = 64_000;

const Message = v.variant("kind", [
  v.object({ kind: v.picklist(["ping", "here", "bye"]), tab: v.string() }),
  v.object({ kind: v.literal("request"), id: v.string(), name: v.string(), payload: v.unknown() }),
  v.object({
    kind: v.literal("reply"),
    id: v.string(),
    result: v.optional(v.unknown()),
    refusal: v.optional(v.string()),
  }),
]);
export type Message = v.InferOutput<typeof Message>;

export function isOversized(message: Message): boolean {
  return new Blob([JSON.stringify(message)]).size > MESSAGE_LIMIT;
}

export function send(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

/** The server names the sender, so it cannot be forged. Malformed and oversized messages are dropped. */
export function listen(handle: (message: Message, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && v.is(Message, data) && !isOversized(data)) handle(data, sender);
  });
}
