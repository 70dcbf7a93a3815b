/** What must be written so that a lamp burns for every second that passes while it is lit. */
import type { Plan } from "../host/plan/plan";
import { planAsActingGM } from "../host/plan/runner";
import { worldTime } from "../host/time";
import { itemsOfType, type LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";

function needsStart({ system }: LampItem): boolean {
  return system.lit && !system.tended && system.hadAt === null;
}

/** Packs store no time, so a lamp that ships burning starts to use fuel when its bearer is placed. */
export function startPackLamps(tokens: TokenDocument.Implementation[]): void {
  const lamps = [...new Set(tokens.flatMap(({ actor }) => itemsOfType(actor, "lamp")))].filter(needsStart);
  const now = worldTime();
  if (lamps.length === 0) return;
  void planAsActingGM((plan) => {
    for (const lamp of lamps.filter(needsStart)) plan.update(lamp, { system: { litAt: now, hadAt: now } });
  });
}

/** The lit lamps that were last lit or filled after this time. They would burn nothing until the clock got there again. */
export function lampsAheadOf(time: number): LampItem[] {
  return litLamps().filter(({ system }) => system.hadAt !== null && system.hadAt > time);
}

/** Makes lamps burn on from a time that the clock has been turned back to. */
export function burnFrom(plan: Plan, lamps: LampItem[], time: number): void {
  for (const lamp of lamps)
    plan.update(lamp, { system: { hadAt: time, litAt: Math.min(lamp.system.litAt ?? time, time) } });
}

export function followRewind(): void {
  const time = worldTime();
  const stamps = new Map(lampsAheadOf(time).map((lamp) => [lamp, lamp.system.hadAt]));
  // Before this is written the clock may move again. A lamp that is touched after it has run on has its own time.
  const isStillAhead = (lamp: LampItem): boolean =>
    lamp.system.hadAt === stamps.get(lamp) || (lamp.system.hadAt ?? time) > worldTime();
  const decide = (plan: Plan): void => burnFrom(plan, lampsAheadOf(time).filter(isStillAhead), time);
  if (stamps.size > 0) void planAsActingGM(decide);
}
