import { t } from "../host/i18n";
import { options } from "../host/options";
import { planAsUser } from "../host/plan-as-user";
import { refuse, requireGM } from "../host/refusal";
import { litLamps } from "../model/lamps";
import { firstInvalidOption, isNumberOption, OPTION_RANGES, type Options } from "../rules/options";

export function changeOptions(changes: Partial<Options>): Promise<void> {
  return planAsUser((plan) => {
    requireGM(game.user);
    const next = { ...options(), ...changes };
    const invalid = firstInvalidOption(next);
    if (invalid) {
      const option = t(`LAMPBEARER.Settings.Name.${invalid}`);
      if (!isNumberOption(invalid)) refuse("LAMPBEARER.Settings.badChoice", { option });
      refuse("LAMPBEARER.Settings.badNumber", { option, ...OPTION_RANGES[invalid] });
    }
    // What a lamp has left is read by this option, so it must be written down before the option changes.
    for (const lamp of next.fuelByDie === options().fuelByDie ? [] : litLamps()) {
      if (lamp.system.traits.hasHolder && !lamp.system.tended)
        plan.update(lamp, { system: lamp.system.fuelSnapshot() });
    }
    plan.setSetting("options", next);
  });
}
