import { catchRefusal } from "../host/refusal";

/**
 * The moments of a combat at which other features have work, in the order in which they come. Where it matters
 * which of two listeners runs first, they listen to different events.
 */
type CombatEvent = "start" | "roundStart" | "beforeRoundEnd" | "roundEnd" | "beforeEnd" | "end";
type Listener = (combat: Combat.Implementation, round: number) => Promise<void>;

const listeners: { event: CombatEvent; listener: Listener }[] = [];

/** Unlike a hook, a listener is awaited. It runs in the acting GM's tab, once however often a round is entered. */
export function onCombatEvent(event: CombatEvent, listener: Listener): void {
  listeners.push({ event, listener });
}

/** A listener that fails must not leave the round without an order, so its error is only reported. */
export async function emitCombatEvent(
  event: CombatEvent,
  combat: Combat.Implementation,
  round: number,
): Promise<void> {
  for (const { listener } of listeners.filter((each) => each.event === event)) {
    await catchRefusal(() => listener(combat, round)).catch(reportError);
  }
}
