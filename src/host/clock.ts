/** Foundry's world time in seconds: the one clock that every lamp burns by. */
export function worldTime(): number {
  return game.time.worldTime;
}
