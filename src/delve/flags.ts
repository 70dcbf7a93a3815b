import * as v from "valibot";
import type { SentNotice } from "../rules/delve/notices";

export type DelveMessageFlags = {
  notices?: SentNotice[];
  /** On a card from 0.1.0, plain text that is drawn into it for GMs alone. */
  gmLines?: string[];
};

const Notices = v.array(
  v.object({
    lamp: v.string(),
    litAt: v.nullable(v.number()),
    kind: v.picklist(["low", "spent"]),
    at: v.number(),
  }),
);

/** Any player can post a message with these flags. */
export function noticesOn({ flags }: ChatMessage.Implementation): SentNotice[] {
  const notices = flags.lampbearer?.notices;
  return notices && v.is(Notices, notices) ? notices : [];
}
