import { plural, t } from "../host/i18n";
import { options } from "../host/options";
import { fromWorldUuid } from "../host/world";
import { isLamp, type LampItem } from "../model/document-types";
import { litLamps } from "../model/lamps";
import type { FuelLoss } from "../party/delve-state";
import { fuelAfterDie, pipsIn } from "../rules/delve/exploration-die";
import type { ExplorationRoll } from "./exploration-die";
import { lampLabel, locateLamps } from "./party-lamps";
import type { DelveReport } from "./report";

/** Under fuel by the die, takes what the roll asks from each lamp and adds it to the losses so far. */
export async function burnByDie(
  lamps: LampItem[],
  roll: ExplorationRoll | undefined,
  turnStart: number,
  losses: Map<LampItem, FuelLoss>,
): Promise<void> {
  if (!roll || !options().fuelByDie) return;
  const writes = lamps.flatMap((lamp) => {
    const { kind, tended, litAt } = lamp.system;
    const seconds = lamp.system.secondsLeft();
    const burning = { kind, seconds, litAt: litAt ?? -Infinity };
    const after = Math.min(
      seconds,
      ...roll.effects.map((effect) => fuelAfterDie(effect, burning, turnStart)),
    );
    if (tended || after === seconds) return [];
    losses.set(lamp, { lamp: lamp.uuid, litAt, before: losses.get(lamp)?.before ?? seconds, after });
    return [lamp.update({ system: { had: after } })];
  });
  await Promise.all(writes);
}

export function reportPips(report: DelveReport, lamps: LampItem[]): void {
  for (const placed of locateLamps(lamps)) {
    const { uuid, system } = placed.lamp;
    const pips = pipsIn(system.secondsLeft());
    const words = { lamp: lampLabel(placed) };
    const spent = system.traits.conjured ? "LAMPBEARER.Delve.Ending.spent" : "LAMPBEARER.Delve.Notice.spent";
    const text = pips > 0 ? plural("LAMPBEARER.Delve.pipsLeft", pips, words) : t(spent, words);
    report.addLine({ kind: pips > 0 ? "low" : "spent", text, lamp: uuid }, placed.known);
  }
}

/** Gives back what the die took, except to a lamp that has been refilled or lit afresh since. */
export async function restorePips(losses: FuelLoss[]): Promise<void> {
  for (const { lamp: uuid, litAt, before, after } of losses) {
    const isAsLeft = ({ system }: LampItem): boolean =>
      system.had === after && (system.litAt === litAt || after > 0);
    // A lamp that has changed hands has a new uuid, and is known by its lighting.
    const lamp =
      fromWorldUuid(uuid) ?? litLamps().find((each) => each.system.litAt === litAt && isAsLeft(each));
    if (isLamp(lamp) && isAsLeft(lamp)) await lamp.update({ system: { had: before } });
  }
}
