/**
 * The time at a round and turn follows from the stored order. With a GM online only their tab moves the clock, by
 * what that differs from the time already given, so that no click counts twice or is lost.
 */
import { options } from "../host/options";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { worldTime } from "../host/time";
import { ROUND_START, secondsIntoRound, stepClock } from "../rules/combat/clock";
import { joinedAfter } from "./combatants";
import { combatFlags, storedRoundOrder, type CombatClock } from "./flags";

export function secondsThisRound(combat: Combat.Implementation, round: number, turn: number | null): number {
  const spent = storedRoundOrder(combat, round)?.spent ?? ROUND_START;
  const count = combat.turns.filter((combatant) => !joinedAfter(combatant, round)).length;
  return secondsIntoRound(turn ?? 0, count, options().roundSeconds, spent);
}

/** Seconds from the start of a combat to the start of a turn, the present one unless another is given. */
export function combatSeconds(
  combat: Combat.Implementation,
  round = combat.round,
  turn = combat.turn,
): number {
  return round < 1 ? 0 : (round - 1) * options().roundSeconds + secondsThisRound(combat, round, turn);
}

/** With no GM to keep the clock, each step asks the server to move it. */
export function stepsCarryTime(combat: Combat.Implementation): boolean {
  return !game.users.activeGM || !combatFlags(combat).clock;
}

export function clockAt(combat: Combat.Implementation, time: number): CombatClock {
  const latest = Math.max(...game.combats.map((each) => combatFlags(each).clock?.steppedAt ?? 0));
  return {
    seconds: combatSeconds(combat),
    roundSeconds: options().roundSeconds,
    time,
    steppedAt: Math.max(Date.now(), latest + 1),
  };
}

/** What the combat has yet to put on the clock, or to take off it. */
export function secondsOwed(combat: Combat.Implementation): number {
  const { clock } = combatFlags(combat);
  return clock
    ? combatSeconds(combat) - Math.round((clock.seconds * options().roundSeconds) / clock.roundSeconds)
    : 0;
}

/** The other running combats that have been played since this one began. They share its minutes. */
export function overlapping(combat: Combat.Implementation): Combat.Implementation[] {
  const { begunAt = Infinity } = combatFlags(combat);
  return game.combats.filter(
    (other) => other !== combat && other.round > 0 && (combatFlags(other).clock?.steppedAt ?? 0) > begunAt,
  );
}

function timeOf(combat: Combat.Implementation): number {
  return combatFlags(combat).clock?.time ?? worldTime();
}

/** Moves the clock to where the combat is. `afterAbsence` allows for steps that moved it themselves. */
export async function syncClock(combat: Combat.Implementation, afterAbsence: boolean): Promise<void> {
  let sent: { from: number; to: number; steppedAt: number } | undefined;
  await planAsActingGM((plan) => {
    const [owed, now] = [secondsOwed(combat), worldTime()];
    const isNew = !afterAbsence && combat.round > 0 && !combatFlags(combat).clock;
    if (!game.combats.has(combat.id ?? "") || (owed === 0 && !isNew)) return;
    const others = overlapping(combat).map(timeOf);
    const { time, worldTime: to } = stepClock({ owed, now, time: timeOf(combat), others, afterAbsence });
    const clock = clockAt(combat, time);
    // One write, so that the time is never given without being recorded.
    plan.update(
      combat,
      { flags: { lampbearer: { clock } } },
      { options: { worldTime: { delta: to - now } } },
    );
    sent = { from: now, to, steppedAt: clock.steppedAt };
  });
  // A calendar module may take the time out of a combat's updates.
  if (!sent || sent.to === sent.from || worldTime() !== sent.from) return;
  const { to, steppedAt } = sent;
  await planAsActingGM((plan) => combatFlags(combat).clock?.steppedAt === steppedAt && plan.setClock(to));
}

/** How long it has been going on, with the overlapping combats that have ended. */
export function secondsToRoundUp(combat: Combat.Implementation): number {
  const { inherited = 0, clockFrom = 0 } = combatFlags(combat);
  return Math.max(0, combatSeconds(combat) - clockFrom) + inherited;
}

/** Leaves an ending combat's seconds to one that overlaps it, so that the two are rounded up as one. */
export function handClockTo(plan: Plan, heir: Combat.Implementation, ending: Combat.Implementation): void {
  const now = worldTime();
  const spanOf = (one: Combat.Implementation, other: Combat.Implementation): number =>
    secondsToRoundUp(one) + Math.max(0, Math.min(now - timeOf(one), combatSeconds(other)));
  const inherited = Math.max(spanOf(heir, ending), spanOf(ending, heir)) - combatSeconds(heir);
  plan.update(heir, { flags: { lampbearer: { inherited, clockFrom: 0, clock: { time: now } } } });
}
