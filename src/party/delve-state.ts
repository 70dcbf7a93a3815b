import { SYSTEM_ID } from "../host/ids";
import type { Plan } from "../host/plan/plan";
import type { Step } from "../host/plan/steps";
import { worldTime } from "../host/time";
import { fromWorldUuid } from "../host/world";
import type { Condition } from "../rules/model/creature";
import type { Travel } from "../rules/party/pace";
import type { TimeInDark } from "../rules/party/time-in-dark";

/** A stay follows its actor from token to token. One stored by 0.1.0 names only the token. */
export type TokenTimeInDark = TimeInDark & { token: string; actor?: string };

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
  /** The id of its whisper to the GMs. */
  whisper?: string;
  /** What takes back the harm that came due in it. */
  undo?: Step[];
};

export type DelveState = {
  turns: number;
  /** The world time at which the first turn began. */
  startedAt: number | null;
  /** Stored under this key, as is the next. */
  going: Travel;
  /** Everyone's time in the dark. */
  stays: TokenTimeInDark[];
  /** Turns walked blind since the last drift roll. */
  blindTurns: number;
  /** Oldest first. */
  history: TurnRecord[];
};

export const NEW_DELVE: DelveState = {
  turns: 0,
  startedAt: null,
  going: { pace: "safe", rough: false, cliff: false, followsWall: false },
  stays: [],
  blindTurns: 0,
  history: [],
};

// Reading a setting parses it, and the ruler asks for every space that it crosses.
let current: DelveState | undefined;

export function delveState(): DelveState {
  return (current ??= { ...NEW_DELVE, ...game.settings.get(SYSTEM_ID, "delve") });
}

export function planDelveState(plan: Plan, changes: Partial<DelveState>): void {
  plan.setSetting("delve", { ...delveState(), ...changes });
}

export function secondsUnderground(startedAt = delveState().startedAt): number {
  return startedAt === null ? 0 : Math.max(0, worldTime() - startedAt);
}

/** The uuid of the actor whose stay this is. */
export function whoseStay({ actor, token: uuid }: TokenTimeInDark): string | undefined {
  if (actor) return actor;
  const token = fromWorldUuid(uuid);
  return token instanceof TokenDocument ? token.actor?.uuid : undefined;
}

export function timeInDarkOf(
  token: TokenDocument.Implementation,
  timesInDark = delveState().stays,
): TokenTimeInDark | null {
  const { actor } = token;
  return (actor && timesInDark.find((timeInDark) => whoseStay(timeInDark) === actor.uuid)) ?? null;
}

export function registerDelveSetting(): void {
  game.settings.register(SYSTEM_ID, "delve", {
    scope: "world",
    config: false,
    type: Object,
    default: NEW_DELVE,
    onChange: () => {
      current = undefined;
      Hooks.callAll("lampbearer.delveChanged");
    },
  });
}
