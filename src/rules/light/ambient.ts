import type { AmbientLevel, ScenePosition } from "./input";
import { isAtLeast, type LightLevel } from "./levels";

/** Under global light that is not itself bright, this much darkness makes it dim. */
export const DUSK = 0.5;

export interface DarknessRange {
  min: number;
  max: number;
}

type Area = (position: ScenePosition) => boolean;

/** Everything that decides a scene's ambient light. */
export interface Environment {
  /** Regions with a "Light level" behaviour. */
  levelRegions: readonly { contains: Area; level: LightLevel; sunlight: boolean }[];
  /** The scene's own setting. */
  level: LightLevel | null;
  sunlight: boolean;
  tokenVision: boolean;
  globalLight: { bright: boolean; darkness: DarknessRange } | null;
  darkness: number;
  /** Regions that adjust Foundry's darkness, each with the darkness inside it. */
  darknessRegions: readonly { contains: Area; darkness: number }[];
}

export function isInDarknessRange(darkness: number, { min, max }: DarknessRange): boolean {
  return darkness >= min && darkness <= max;
}

/** Where zones overlap, void wins, and otherwise the brightest. */
function brightestFirst(
  a: Environment["levelRegions"][number],
  b: Environment["levelRegions"][number],
): number {
  if (a.level === b.level) return Number(b.sunlight) - Number(a.sunlight);
  return a.level === "void" || (b.level !== "void" && isAtLeast(a.level, b.level)) ? -1 : 1;
}

export function isGloballyLit({ globalLight }: Environment, darkness: number): boolean {
  return globalLight !== null && isInDarknessRange(darkness, globalLight.darkness);
}

/** The ambient light outside any region with a level of its own. */
export function openAir(environment: Environment, darkness: number): AmbientLevel {
  const { globalLight } = environment;
  const lit = (level: LightLevel, from: AmbientLevel["from"]): AmbientLevel =>
    ambient(level, environment.sunlight, from);
  if (environment.level) return lit(environment.level, "scene");
  if (!environment.tokenVision) return lit("normal", "visionOff");
  if (!isGloballyLit(environment, darkness)) return lit("pitch", "nothing");
  return lit(globalLight?.bright || darkness < DUSK ? "normal" : "dim", "globalLight");
}

/** The tick means sunlight only while it is light, so a map that goes to night needs no unticking. */
function ambient(level: LightLevel, sunlight: boolean, from: AmbientLevel["from"]): AmbientLevel {
  return { level, sunlight: sunlight && isAtLeast(level, "normal"), from };
}

export function ambientLightOf(environment: Environment): (position: ScenePosition) => AmbientLevel {
  const areas = [
    ...environment.levelRegions
      .toSorted(brightestFirst)
      .map(({ contains, level, sunlight }) => ({ contains, ambient: ambient(level, sunlight, "region") })),
    ...environment.darknessRegions
      .toSorted((a, b) => a.darkness - b.darkness)
      .map(({ contains, darkness }) => ({ contains, ambient: openAir(environment, darkness) })),
  ];
  const elsewhere = openAir(environment, environment.darkness);
  return (position) => {
    for (const area of areas) if (area.contains(position)) return area.ambient;
    return elsewhere;
  };
}
