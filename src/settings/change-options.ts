import { t } from "../host/i18n";
import { withDelveLock } from "../host/locks";
import { options, storeOptions } from "../host/options";
import { refuse, requireGM } from "../host/refusal";
import { litLamps } from "../model/lamps";
import { firstInvalidOption, isNumberOption, OPTION_RANGES, type Options } from "../rules/options";

/** What a lamp has left is read by the option, so it must be written down before the option changes. */
async function snapshotCarriedLamps(): Promise<void> {
  const lamps = litLamps().filter(({ system }) => system.traits.hasHolder && !system.tended);
  await Promise.all(lamps.map((lamp) => lamp.update({ system: lamp.system.fuelSnapshot() })));
}

async function applyChanges(changes: Partial<Options>): Promise<void> {
  const next = { ...options(), ...changes };
  const invalid = firstInvalidOption(next);
  if (invalid) {
    const option = t(`LAMPBEARER.Settings.Name.${invalid}`);
    if (!isNumberOption(invalid)) refuse("LAMPBEARER.Settings.badChoice", { option });
    refuse("LAMPBEARER.Settings.badNumber", { option, ...OPTION_RANGES[invalid] });
  }
  if (next.fuelByDie !== options().fuelByDie) await snapshotCarriedLamps();
  await storeOptions(next);
}

export async function changeOptions(changes: Partial<Options>): Promise<void> {
  requireGM(game.user);
  await withDelveLock(() => applyChanges(changes));
}
