export const LAMP_KINDS = [
  "torch",
  "lantern",
  "candle",
  "spell",
  "continual",
  "fire",
  "burningOil",
  "darkness",
] as const;
export type LampKind = (typeof LAMP_KINDS)[number];

/** Lamps that can be packed, handed over and set down. */
export function isPortable(kind: LampKind): boolean {
  return kind === "torch" || kind === "lantern" || kind === "candle";
}

/** Lamps that a spell makes: they are dispelled, not snuffed. */
export function isConjured(kind: LampKind): boolean {
  return kind === "spell" || kind === "continual" || kind === "darkness";
}

/** Whether a lamp that is dropped or struck by wind goes out, given a d6. */
export function goesOutWhenStruck(kind: LampKind, d6: number): boolean {
  return kind === "candle" || (isPortable(kind) && d6 <= 2);
}

/** Fires and continual light are fixed light, and burning oil is neither fixed nor held. */
export function hasHolder(kind: LampKind): boolean {
  return isPortable(kind) || kind === "spell";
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
