import { worldTime } from "../host/clock";
import { SYSTEM_ID } from "../host/ids";
import type { DelveState, TokenStay } from "./delve-flags";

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
const listeners: (() => void)[] = [];

export function delve(): DelveState {
  return (current ??= { ...NEW_DELVE, ...game.settings.get(SYSTEM_ID, "delve") });
}

export async function storeDelve(changes: Partial<DelveState>): Promise<void> {
  await game.settings.set(SYSTEM_ID, "delve", { ...delve(), ...changes });
}

export function onDelveChange(listener: () => void): void {
  listeners.push(listener);
}

export function secondsUnderground(startedAt = delve().startedAt): number {
  return startedAt === null ? 0 : Math.max(0, worldTime() - startedAt);
}

export function stayOf(token: TokenDocument.Implementation, stays = delve().stays): TokenStay | null {
  return stays.find((stay) => stay.token === token.uuid) ?? null;
}

export function registerDelve(): void {
  game.settings.register(SYSTEM_ID, "delve", {
    scope: "world",
    config: false,
    type: Object,
    default: NEW_DELVE,
    onChange: () => {
      current = undefined;
      for (const listener of listeners) listener();
    },
  });
}
