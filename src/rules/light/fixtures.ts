import { exposureOf, type LightLevel, type LightStatus } from "./levels";
import type { CreatureInLight } from "./modifiers";

const LEVELS = { illuminated: "normal", dim: "dim", dark: "pitch" } as const;

/** For tests: an ordinary creature with this status, and any traits that differ. */
export function standing(status: LightStatus, traits: Partial<CreatureInLight> = {}): CreatureInLight {
  return {
    level: LEVELS[status],
    exposure: status,
    status,
    sunlight: false,
    inMagicalDarkness: false,
    sight: "ordinary",
    weakness: "none",
    shadedEyes: false,
    wieldsMagicWeapon: false,
    conditions: [],
    ...traits,
  };
}

/** The same, for a creature under this level of light with no head-count. */
export function standingAt(level: LightLevel, traits: Partial<CreatureInLight> = {}): CreatureInLight {
  return standing(exposureOf(level), { level, ...traits });
}
