/** The time at a round and turn of a combat, which follows from the stored order. */
import { options } from "../host/options";
import { worldTime } from "../host/time";
import { ROUND_START, secondsBeforeRound, secondsIntoRound } from "../rules/combat/clock";
import { joinedAfter } from "./combatants";
import { combatFlags, storedRoundOrder, type CombatClock } from "./flags";

const clocksAsFound = new WeakMap<Combat.Implementation, CombatClock>();

/** A combat that stores no clock, being new or from 0.1.0, is taken to owe nothing when this client first meets it. */
export function noteClockAsFound(combat: Combat.Implementation): CombatClock {
  const clock = {
    seconds: 0,
    roundSeconds: options().roundSeconds,
    time: worldTime(),
    seen: worldTime(),
    steppedAt: combatFlags(combat).begunAt ?? 0,
  };
  clocksAsFound.set(combat, clock);
  clock.seconds = combatSeconds(combat);
  return clock;
}

export function clockOf(combat: Combat.Implementation): CombatClock {
  return combatFlags(combat).clock ?? clocksAsFound.get(combat) ?? noteClockAsFound(combat);
}

export function roundLength(combat: Combat.Implementation, round = combat.round): number {
  return storedRoundOrder(combat, round)?.seconds ?? clockOf(combat).roundSeconds;
}

export function secondsThisRound(combat: Combat.Implementation, round: number, turn: number | null): number {
  const spent = storedRoundOrder(combat, round)?.spent ?? ROUND_START;
  const count = combat.turns.filter((combatant) => !joinedAfter(combatant, round)).length;
  return secondsIntoRound(turn ?? 0, count, roundLength(combat, round), spent);
}

/** Seconds from the start of a combat to the start of a turn, the present one unless another is given. */
export function combatSeconds(
  combat: Combat.Implementation,
  round = combat.round,
  turn = combat.turn,
): number {
  if (round < 1) return 0;
  const stored = Object.keys(combatFlags(combat).rounds ?? {}).map(Number);
  const lengths = stored.map((each) => [each, roundLength(combat, each)] as const);
  return secondsBeforeRound(round, lengths, roundLength(combat, 1)) + secondsThisRound(combat, round, turn);
}
