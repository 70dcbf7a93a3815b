import { TURN } from "./units";

export const INITIATIVE_MODES = ["side", "lamp"] as const;
export const ARMOR_CLASS_CONVENTIONS = ["ascending", "descending"] as const;

/** Everything that a GM can change about the rules. Distances are in feet. */
export interface Options {
  headCount: boolean;
  dimPenalty: number;
  darkPenalty: number;
  roundSeconds: number;
  initiative: (typeof INITIATIVE_MODES)[number];
  closeRange: number;
  reach: number;
  harsh: boolean;
  fuelByDie: boolean;
  eightLevelStealth: boolean;
  madness: boolean;
  hideMapInDark: boolean;
  armorClass: (typeof ARMOR_CLASS_CONVENTIONS)[number];
}

export const STANDARD_OPTIONS: Options = {
  headCount: true,
  dimPenalty: 2,
  darkPenalty: 4,
  roundSeconds: 60,
  initiative: "side",
  closeRange: 30,
  reach: 10,
  harsh: false,
  fuelByDie: false,
  eightLevelStealth: false,
  madness: false,
  hideMapInDark: false,
  armorClass: "ascending",
};

export type OptionName = keyof Options;

export const OPTION_RANGES = {
  dimPenalty: { min: 0, max: 20 },
  darkPenalty: { min: 0, max: 20 },
  roundSeconds: { min: 1, max: TURN },
  closeRange: { min: 0, max: 1000 },
  reach: { min: 0, max: 1000 },
};

export const OPTION_CHOICES = { initiative: INITIATIVE_MODES, armorClass: ARMOR_CLASS_CONVENTIONS };

const { armorClass, roundSeconds, hideMapInDark, ...standardRules } = STANDARD_OPTIONS;

/** A preset sets the rules of light, and leaves alone how the table writes AC, times a round or shows the map. */
export const PRESETS = {
  standard: standardRules,
  radiusOnly: { ...standardRules, headCount: false },
  harsh: { ...standardRules, harsh: true },
  eightLevels: { ...standardRules, eightLevelStealth: true, madness: true },
};

export function isNumberOption(name: OptionName): name is keyof typeof OPTION_RANGES {
  return name in OPTION_RANGES;
}

export function isChoiceOption(name: OptionName): name is keyof typeof OPTION_CHOICES {
  return name in OPTION_CHOICES;
}

function isValid(name: OptionName, value: unknown): boolean {
  if (isChoiceOption(name)) return OPTION_CHOICES[name].some((choice) => choice === value);
  if (!isNumberOption(name)) return typeof value === "boolean";
  const { min, max } = OPTION_RANGES[name];
  return Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
}

export function firstInvalidOption(options: Record<OptionName, unknown>): OptionName | undefined {
  const names = Object.keys(STANDARD_OPTIONS) as OptionName[];
  return names.find((name) => !isValid(name, options[name]));
}

export function matchesPreset(options: Options, preset: Partial<Options>): boolean {
  return Object.entries(preset).every(([name, value]) => options[name as OptionName] === value);
}
