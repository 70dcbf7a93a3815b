import * as v from "valibot";
import type { Condition } from "../rules/creature";
import type { TimeInDark } from "../rules/delve/dark";
import type { SentNotice } from "../rules/delve/notices";
import type { Travel } from "../rules/delve/pace";

export type DelveMessageFlags = {
  notices?: SentNotice[];
  /** Plain text that is drawn into the card for GMs alone. */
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

export type TokenTimeInDark = TimeInDark & { token: string };

/** What the die took from one lamp, in seconds left. */
export type FuelLoss = { lamp: string; litAt: number | null; before: number; after: number };

/** What one press of Next turn changed, for Undo. Documents are named by uuid. */
export type TurnRecord = {
  turns: number;
  from: number;
  to: number;
  before: Pick<DelveState, "startedAt" | "stays" | "blindTurns">;
  fuel: FuelLoss[];
  conditions: { actor: string; condition: Condition }[];
  /** The id of its chat message. */
  summary: string | null;
};

export type DelveState = {
  turns: number;
  /** The world time at which the first turn began. */
  startedAt: number | null;
  going: Travel;
  stays: TokenTimeInDark[];
  /** Turns walked blind since the last drift roll. */
  blindTurns: number;
  /** Oldest first. */
  history: TurnRecord[];
};
