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
