import { plural } from "../host/i18n";
import { options } from "../host/options";
import type { Plan } from "../host/plan/plan";
import { fromWorldUuid } from "../host/world";
import { isLamp, type LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import type { FuelLoss } from "../party/delve-state";
import { fuelAfterDie, pipsIn } from "../rules/delve/exploration-die";
import type { ExplorationRoll } from "./exploration-die";
import { reportLamp } from "./fuel-notices";
import { lampLabel, locateLamps } from "./party-lamps";
import type { DelveReport } from "./report";

/** Under fuel by the die, adds what the roll asks of each lamp to the losses so far. True if that puts one out. */
export function burnByDie(
  lamps: LampItem[],
  roll: ExplorationRoll | undefined,
  turnStart: number,
  losses: Map<LampItem, FuelLoss>,
): boolean {
  if (!roll || !options().fuelByDie) return false;
  let putsOut = false;
  for (const lamp of lamps) {
    const { kind, tended, litAt } = lamp.system;
    const before = lamp.system.secondsLeft();
    const burning = { kind, seconds: losses.get(lamp)?.after ?? before, litAt: litAt ?? -Infinity };
    const after = Math.min(
      burning.seconds,
      ...roll.effects.map((effect) => fuelAfterDie(effect, burning, turnStart)),
    );
    if (tended || after === burning.seconds) continue;
    losses.set(lamp, { lamp: lamp.uuid, litAt, before, after });
    putsOut ||= after === 0;
  }
  return putsOut;
}

export function reportPips(report: DelveReport, losses: Map<LampItem, FuelLoss>): void {
  for (const located of locateLamps([...losses.keys()])) {
    const pips = pipsIn(losses.get(located.lamp)?.after ?? 0);
    const text = plural("LAMPBEARER.Delve.pipsLeft", pips, { lamp: lampLabel(located) });
    if (pips > 0) report.addLine({ kind: "low", text, lamp: located.lamp.uuid }, located.known);
    else reportLamp(report, located, "spent");
  }
}

/** Gives back what the die took, except to a lamp that has been refilled or lit afresh since. */
export function restorePips(plan: Plan, losses: FuelLoss[]): void {
  const matched = new Set(losses.map(({ lamp }) => fromWorldUuid(lamp)));
  for (const { lamp: uuid, litAt, before, after } of losses) {
    const isAsLeft = ({ system }: LampItem): boolean =>
      system.had === after && (system.litAt === litAt || after > 0);
    // A lamp that has changed hands has a new uuid, and is known by its lighting.
    const lamp =
      fromWorldUuid(uuid) ??
      litLamps().find((each) => !matched.has(each) && each.system.litAt === litAt && isAsLeft(each));
    matched.add(lamp);
    if (isLamp(lamp) && isAsLeft(lamp)) plan.update(lamp, { system: { had: before } });
  }
}
