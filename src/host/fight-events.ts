/** The moments of a combat at which rules outside initiative have something to do. */
type FightEvent = "start" | "roundEnd" | "roundStart" | "end";
type Listener = (combat: Combat.Implementation, round: number) => Promise<void>;

const listeners: Record<FightEvent, Listener[]> = { start: [], roundEnd: [], roundStart: [], end: [] };

/** Unlike a hook, a listener is awaited. It runs in the acting GM's tab, once however often a round is entered. */
export function onCombatEvent(event: FightEvent, listener: Listener): void {
  listeners[event].push(listener);
}

export async function emitCombatEvent(
  event: FightEvent,
  combat: Combat.Implementation,
  round: number,
): Promise<void> {
  for (const listener of listeners[event]) await listener(combat, round);
}
