import { confirm } from "../host/confirm";
import { t } from "../host/i18n";
import { options } from "../host/options";
import { PRESETS, type OptionName, type Options } from "../rules/options";
import { changeOptions } from "./change-options";

function valueText(value: Options[OptionName]): string {
  if (typeof value === "number") return String(value);
  return t(`LAMPBEARER.Settings.Choice.${value === true ? "on" : value || "off"}`);
}

/** A preset also puts back what was set by hand, so it lists what it will change and asks. */
export async function choosePreset(name: string | undefined): Promise<void> {
  const preset: Partial<Options> = Object.entries(PRESETS).find(([each]) => each === name)?.[1] ?? {};
  const list = (Object.keys(preset) as OptionName[]).flatMap((option) => {
    const [from, to = from] = [options()[option], preset[option]];
    const words = {
      option: t(`LAMPBEARER.Settings.Name.${option}`),
      from: valueText(from),
      to: valueText(to),
    };
    return from === to ? [] : t("LAMPBEARER.Settings.change", words);
  });
  const text = t("LAMPBEARER.Settings.presetQuestion", { preset: t(`LAMPBEARER.Settings.Preset.${name}`) });
  if (list.length > 0 && (await confirm({ title: "LAMPBEARER.Settings.presets", text, list })))
    await changeOptions(preset);
}
