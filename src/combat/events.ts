import type { Plan } from "../host/plan/plan";
import { notify, Refusal } from "../host/refusal";

/**
 * The moments of a combat at which other features have work, in the order in which they come. Where it matters
 * which of two listeners runs first, they listen to different events. All but "roundReentered" come only once.
 */
type CombatEvent = "start" | "beforeRoundEnd" | "roundEnd" | "roundReentered" | "beforeEnd" | "end";
type Listener = (plan: Plan, combat: Combat.Implementation, round: number) => unknown;

const listeners: { event: CombatEvent; listener: Listener }[] = [];

/** Unlike a hook, a listener is awaited. It runs in the acting GM's tab, and adds its writes to the combat's own. */
export function onCombatEvent(event: CombatEvent, listener: Listener): void {
  listeners.push({ event, listener });
}

/** A listener that fails must not hold the combat up, so its steps are dropped and its error only reported. */
export async function emitCombatEvent(event: CombatEvent, ...args: Parameters<Listener>): Promise<void> {
  const [{ steps }] = args;
  for (const { listener } of listeners.filter((each) => each.event === event)) {
    const { length } = steps;
    try {
      await listener(...args);
    } catch (error) {
      steps.length = length;
      if (error instanceof Refusal) notify("warn", error.message);
      else reportError(error);
    }
  }
}
