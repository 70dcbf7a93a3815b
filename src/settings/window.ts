import { t } from "../host/i18n";
import { MorphingApplication } from "../host/morph";
import { options } from "../host/options";
import { catchRefusal } from "../host/refusal";
import { templatePath } from "../host/templates";
import { resetControl } from "../host/typing";
import {
  isChoiceOption,
  isNumberOption,
  matchesPreset,
  OPTION_CHOICES,
  OPTION_RANGES,
  PRESETS,
  type OptionName,
  type Options,
} from "../rules/options";
import { changeOptions } from "./change-options";
import { choosePreset } from "./presets";

type Control = (HTMLInputElement | HTMLSelectElement) & { name: OptionName };

const GROUPS: Record<string, OptionName[]> = {
  light: ["headCount", "dimPenalty", "darkPenalty", "fuelByDie"],
  fighting: ["initiative", "roundSeconds", "closeRange", "reach", "armorClass"],
  dark: ["harsh", "eightLevelStealth", "madness", "hideMapInDark"],
};

interface OptionField {
  name: OptionName;
  value: Options[OptionName];
  label: string;
  hint: string;
  range: { min: number; max: number } | null;
  choices: { choice: string; label: string; chosen: boolean }[];
}

interface OptionsContext {
  presets: { name: string; label: string; hint: string; chosen: boolean }[];
  groups: { label: string; fields: OptionField[] }[];
}

function field(name: OptionName): OptionField {
  const value = options()[name];
  const choices = isChoiceOption(name) ? OPTION_CHOICES[name] : [];
  return {
    name,
    value,
    label: t(`LAMPBEARER.Settings.Name.${name}`),
    hint: t(`LAMPBEARER.Settings.Hint.${name}`),
    range: isNumberOption(name) ? OPTION_RANGES[name] : null,
    choices: choices.map((choice) => ({
      choice,
      label: t(`LAMPBEARER.Settings.Choice.${choice}`),
      chosen: choice === value,
    })),
  };
}

function valueOf(input: Control): string | number | boolean {
  if (!("checked" in input)) return input.value;
  return input.type === "checkbox" ? input.checked : input.valueAsNumber;
}

/** Every option with a line on what it does. A change takes effect at once. */
export class OptionsWindow extends MorphingApplication {
  static override DEFAULT_OPTIONS = {
    id: "lampbearer-options",
    tag: "form",
    classes: ["lampbearer", "lb-options"],
    window: { title: "LAMPBEARER.Settings.title", icon: "fa-solid fa-sliders" },
    position: { width: 600 },
    actions: {
      preset: (_event: PointerEvent, button: HTMLElement): Promise<void> =>
        catchRefusal(() => choosePreset(button.dataset.preset)),
    },
  };

  static override PARTS = {
    presets: { template: templatePath("settings/presets") },
    options: { template: templatePath("settings/options") },
  };

  static open(): void {
    void (OptionsWindow.#opened() ?? new OptionsWindow()).render({ force: true });
  }

  static refresh(): void {
    const opened = OptionsWindow.#opened();
    if (opened?.rendered) void opened.render();
  }

  static #opened(): OptionsWindow | undefined {
    const app = foundry.applications.instances.get(OptionsWindow.DEFAULT_OPTIONS.id);
    return app instanceof OptionsWindow ? app : undefined;
  }

  protected override async _prepareContext(): Promise<OptionsContext> {
    return {
      presets: Object.entries(PRESETS).map(([name, preset]) => ({
        name,
        label: t(`LAMPBEARER.Settings.Preset.${name}`),
        hint: t(`LAMPBEARER.Settings.PresetHint.${name}`),
        chosen: matchesPreset(options(), preset),
      })),
      groups: Object.entries(GROUPS).map(([group, names]) => ({
        label: t(`LAMPBEARER.Settings.Group.${group}`),
        fields: names.map(field),
      })),
    };
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    const input = event.target as Control;
    // A refused value must not stay on show.
    void catchRefusal(() => changeOptions({ [input.name]: valueOf(input) }))
      .then(() => this.render())
      .then(() => resetControl(input));
  }
}
