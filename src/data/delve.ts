import { worldTime } from "../host/clock";
import { SYSTEM_ID } from "../host/ids";
import type { DelveState, TokenTimeInDark } from "./delve-flags";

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

export function delveState(): DelveState {
  return (current ??= { ...NEW_DELVE, ...game.settings.get(SYSTEM_ID, "delve") });
}

export async function updateDelveState(changes: Partial<DelveState>): Promise<void> {
  await game.settings.set(SYSTEM_ID, "delve", { ...delveState(), ...changes });
}

export function onDelveChange(listener: () => void): void {
  listeners.push(listener);
}

export function secondsUnderground(startedAt = delveState().startedAt): number {
  return startedAt === null ? 0 : Math.max(0, worldTime() - startedAt);
}

export function timeInDarkOf(
  token: TokenDocument.Implementation,
  timesInDark = delveState().stays,
): TokenTimeInDark | null {
  return timesInDark.find((timeInDark) => timeInDark.token === token.uuid) ?? null;
}

export function registerDelveSetting(): void {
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
