/** All that the rules and the canvas ask of a kind of lamp. Code reads these, and never compares kinds. */
export interface LampTraits {
  /** The entry in packs/gear/ whose figures a lamp takes when this kind is chosen for it, if there is one. */
  entry: string | null;
  /** Can be packed, handed over and set down. */
  portable: boolean;
  /** Made by a spell, so it is dispelled and not snuffed, and ends rather than burns out. */
  conjured: boolean;
  /** Belongs to whoever carries it, and leads a group in combat. */
  hasHolder: boolean;
  /** Belongs to nobody, and counts as daylight does for initiative. */
  fixedLight: boolean;
  /** Gives darkness in place of light. */
  darkness: boolean;
  /** A fall or a gust puts it out on this or less, on a d6. */
  blownOutOn: number;
  /** Can be hurled, and shatters if its wearer is struck. */
  spillsOil: boolean;
  /** Its sheet offers later stages to die down through. */
  diesDown: boolean;
  /** The spell that made it cannot be regained while it lasts. */
  keepsSpellSpent: boolean;
  /** Under fuel by the die, the face that costs it fuel, and how much. */
  die: { effect: "torches" | "lanterns"; takes: "pip" | "all" } | null;
  /** Its tint on the canvas, unless the lamp has its own. */
  color: string | null;
  flickers: boolean;
}

const PLAIN: LampTraits = {
  entry: null,
  portable: false,
  conjured: false,
  hasHolder: false,
  fixedLight: false,
  darkness: false,
  blownOutOn: 0,
  spillsOil: false,
  diesDown: false,
  keepsSpellSpent: false,
  die: null,
  color: null,
  flickers: false,
};
const FLAME: LampTraits = { ...PLAIN, color: "#ff9b3d", flickers: true };
const MAGIC: LampTraits = { ...PLAIN, conjured: true, color: "#cfe0ff" };
const CARRIED = { portable: true, hasHolder: true, blownOutOn: 2 };

/** A row for each kind. The keys are stored on lamps, so never rename one. */
export const LAMP_TRAITS = {
  torch: { ...FLAME, ...CARRIED, entry: "torch", die: { effect: "torches", takes: "all" } },
  lantern: {
    ...PLAIN,
    ...CARRIED,
    entry: "lantern",
    color: "#ffd9a0",
    spillsOil: true,
    die: { effect: "lanterns", takes: "pip" },
  },
  candle: { ...FLAME, ...CARRIED, entry: "candle", blownOutOn: 6, die: { effect: "torches", takes: "all" } },
  spell: { ...MAGIC, entry: "light-spell", hasHolder: true, die: { effect: "lanterns", takes: "all" } },
  continual: { ...MAGIC, entry: "continual-light", fixedLight: true, keepsSpellSpent: true },
  fire: { ...FLAME, entry: "campfire", fixedLight: true, diesDown: true },
  burningOil: { ...FLAME, entry: "burning-oil" },
  darkness: { ...MAGIC, entry: "darkness", darkness: true, color: null },
} satisfies Record<string, LampTraits>;

export type LampKind = keyof typeof LAMP_TRAITS;
export const LAMP_KINDS = Object.keys(LAMP_TRAITS) as LampKind[];

/** Whether a lamp that is dropped or struck by wind goes out, given a d6. */
export function goesOutWhenStruck(kind: LampKind, d6: number): boolean {
  return d6 <= LAMP_TRAITS[kind].blownOutOn;
}

/** How far a lamp's light goes, in feet. */
export interface Radii {
  /** A bonfire's heart, where the level is "bright". */
  heart: number;
  illuminated: number;
  dim: number;
}

/** How many a lamp can light. */
export interface Places {
  illuminated: number;
  dim: number;
}

/** The light that a lamp gives at one moment. A lamp of kind "darkness" gives darkness. */
export interface EmittedLight {
  kind: LampKind;
  radii: Radii;
  /** Null when there is no limit. */
  places: Places | null;
  brightness: number;
  /** Breaks ties of brightness: the lamp lit first wins. */
  litAt: number;
  color: string | null;
}
