/**
 * With a GM online only their tab moves the clock, by what a combat's position differs from the time already given,
 * so that no click counts twice or is lost. With none, each step asks the server to move it.
 */
import { asActingGM } from "../host/acting-gm";
import { withCombatLock } from "../host/locks";
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { worldTime } from "../host/time";
import { lampsAheadOf } from "../lamps/clock";
import { secondsCarried, stepClock } from "../rules/combat/clock";
import { combatFlags, type CombatClock } from "./flags";
import { clockOf, combatSeconds, roundLength } from "./position";

/** The combat's clock, marked as moved after every other's. */
export function steppedClock(combat: Combat.Implementation, changes: Partial<CombatClock>): CombatClock {
  const latest = Math.max(...game.combats.map((each) => clockOf(each).steppedAt));
  return { ...clockOf(combat), ...changes, steppedAt: Math.max(Date.now(), latest + 1) };
}

/** What the combat has yet to put on the clock, or to take off it. */
export function secondsOwed(combat: Combat.Implementation): number {
  return combatSeconds(combat) - clockOf(combat).seconds;
}

function carriedBy(combat: Combat.Implementation): number {
  return secondsCarried(secondsOwed(combat), worldTime() - clockOf(combat).seen, roundLength(combat));
}

/** What a step to this turn must carry. It makes up for what the steps before it got wrong. */
export function secondsToCarry(combat: Combat.Implementation, round: number, turn: number | null): number {
  if (game.users.activeGM) return 0;
  const step = combatSeconds(combat, round, turn) - combatSeconds(combat);
  const due = step + secondsOwed(combat) - carriedBy(combat);
  if (step >= 0) return Math.max(0, due);
  // A player cannot make another's lamp burn on from an earlier time, so the clock stops where the last was lit.
  const now = worldTime();
  return Math.min(
    0,
    Math.max(due, ...lampsAheadOf(now + due).map(({ system }) => (system.hadAt ?? now) - now)),
  );
}

/** The other running combats that have been played since this one began. They share its minutes. */
export function overlapping(combat: Combat.Implementation): Combat.Implementation[] {
  const { begunAt = Infinity } = combatFlags(combat);
  return game.combats.filter(
    (other) => other !== combat && other.round > 0 && clockOf(other).steppedAt > begunAt,
  );
}

/** Moves the clock to where the combat is. `afterAbsence` allows for steps that moved it themselves. */
export async function syncClock(combat: Combat.Implementation, afterAbsence: boolean): Promise<void> {
  let sent: { now: number; delta: number; steppedAt: number } | undefined;
  await planAsActingGM((plan) => {
    const [owed, now] = [secondsOwed(combat), worldTime()];
    if (!game.combats.has(combat.id ?? "") || owed === 0) return;
    const next = stepClock({
      owed,
      carried: afterAbsence ? carriedBy(combat) : 0,
      now,
      time: clockOf(combat).time,
      others: overlapping(combat).map((other) => clockOf(other).time),
    });
    const clock = steppedClock(combat, {
      seconds: combatSeconds(combat),
      time: next.time,
      seen: next.worldTime,
    });
    const delta = next.worldTime - now;
    // One write, so that the time is never given without being recorded.
    plan.update(combat, { flags: { lampbearer: { clock } } }, { options: { worldTime: { delta } } });
    sent = { now, delta, steppedAt: clock.steppedAt };
  });
  // A calendar module may take the time out of a combat's updates.
  if (!sent?.delta || worldTime() !== sent.now || clockOf(combat).steppedAt !== sent.steppedAt) return;
  const { delta } = sent;
  await planAsActingGM((plan) => plan.setClock(worldTime() + delta));
}

/** Notes time that passed by other means on the combat played last, which is the one that may go on with no GM. */
export function noteWorldTime(): void {
  const [combat] = game.combats
    .filter(({ round }) => round > 0)
    .sort((a, b) => clockOf(b).steppedAt - clockOf(a).steppedAt);
  if (!combat) return;
  const decide = (plan: Plan): void => {
    const clock = clockOf(combat);
    if (clock.seen !== worldTime() && secondsOwed(combat) === 0)
      plan.update(combat, { flags: { lampbearer: { clock: { ...clock, seen: worldTime() } } } });
  };
  void asActingGM(() => withCombatLock(() => planAsActingGM(decide)));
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
    secondsToRoundUp(one) + Math.max(0, Math.min(now - clockOf(one).time, combatSeconds(other)));
  const inherited = Math.max(spanOf(heir, ending), spanOf(ending, heir)) - combatSeconds(heir);
  const clock = { ...clockOf(heir), time: now, seen: now };
  plan.update(heir, { flags: { lampbearer: { inherited, clockFrom: 0, clock } } });
}
