import type { LightLevel, LightStatus } from "../light/levels";
import {
  effectiveStatus,
  isBlind,
  takesDarkPenalties,
  type CreatureInLight,
  type Modifier,
} from "../light/modifiers";
import type { Options } from "../options";

/** The light on whatever is aimed at. */
export interface TargetLight {
  level: LightLevel;
  exposure: LightStatus;
  inMagicalDarkness: boolean;
  /** The widest outer radius among the lamps that illuminate it, when carried lamps alone do. */
  carriedLampRadius: number | null;
}

export interface AimLimit {
  feet: number;
  cause: "shooterDark" | "targetDark" | "targetDim" | "lampLit";
}

function darkSightFinds(who: CreatureInLight, target: TargetLight): boolean {
  return who.sight === "darkSeeing" && target.level !== "void" && !target.inMagicalDarkness;
}

/** How near a shooter must be to aim, or null where light sets no limit. */
export function aimLimit(shooter: CreatureInLight, target: TargetLight, options: Options): AimLimit | null {
  if (shooter.sight === "eyeless") return null;
  if (takesDarkPenalties(shooter, options) || isBlind(shooter)) {
    return { feet: options.reach, cause: "shooterDark" };
  }
  if (target.exposure === "dark") {
    return {
      feet: darkSightFinds(shooter, target) ? options.closeRange : options.reach,
      cause: "targetDark",
    };
  }
  if (target.exposure === "dim") return { feet: options.closeRange, cause: "targetDim" };
  return target.carriedLampRadius === null ? null : { feet: 2 * target.carriedLampRadius, cause: "lampLit" };
}

/** Whether a caster can see a target or, with none given, anything at all. */
export function canSee(who: CreatureInLight, target: TargetLight | null): boolean {
  if (who.sight === "eyeless") return true;
  if (effectiveStatus(who) === "dark") return false;
  return target?.exposure !== "dark" || darkSightFinds(who, target);
}

export const RANGE_BANDS = ["short", "medium", "long"] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

const RANGE_MODIFIERS = {
  short: { cause: "shortRange", value: 1 },
  medium: { cause: "mediumRange", value: 0 },
  long: { cause: "longRange", value: -1 },
};

/** Null beyond the longest. */
export function rangeBand(range: Record<RangeBand, number>, feet: number): RangeBand | null {
  return RANGE_BANDS.find((band) => range[band] > 0 && feet <= range[band]) ?? null;
}

export function rangeModifier(band: RangeBand): Modifier {
  return RANGE_MODIFIERS[band];
}
