import type { Ambient, Position } from "./input";
import { isAtLeast, type Level } from "./levels";

/** Under global light that is not itself bright, this much darkness makes it dim. */
export const DUSK = 0.5;

export interface DarknessRange {
  min: number;
  max: number;
}

type Area = (position: Position) => boolean;

/** Everything that decides a scene's ambient light. */
export interface Sky {
  /** Regions with a "Light level" behaviour. */
  zones: readonly { contains: Area; level: Level; sunlight: boolean }[];
  /** The scene's own setting. */
  level: Level | null;
  sunlight: boolean;
  tokenVision: boolean;
  globalLight: { bright: boolean; darkness: DarknessRange } | null;
  darkness: number;
  /** Regions that adjust Foundry's darkness, each with the darkness inside it. */
  shades: readonly { contains: Area; darkness: number }[];
}

export function isInRange(darkness: number, { min, max }: DarknessRange): boolean {
  return darkness >= min && darkness <= max;
}

/** Where zones overlap, void wins, and otherwise the brightest. */
function brightestFirst(a: Sky["zones"][number], b: Sky["zones"][number]): number {
  if (a.level === b.level) return Number(b.sunlight) - Number(a.sunlight);
  return a.level === "void" || (b.level !== "void" && isAtLeast(a.level, b.level)) ? -1 : 1;
}

function openAir(sky: Sky, darkness: number): Ambient {
  const { globalLight } = sky;
  const lit = (level: Level, from: Ambient["from"]): Ambient => ambient(level, sky.sunlight, from);
  if (sky.level) return lit(sky.level, "scene");
  if (!sky.tokenVision) return lit("normal", "visionOff");
  if (!globalLight || !isInRange(darkness, globalLight.darkness)) return lit("pitch", "nothing");
  return lit(globalLight.bright || darkness < DUSK ? "normal" : "dim", "globalLight");
}

/** The tick means sunlight only while it is light, so a map that goes to night needs no unticking. */
function ambient(level: Level, sunlight: boolean, from: Ambient["from"]): Ambient {
  return { level, sunlight: sunlight && isAtLeast(level, "normal"), from };
}

export function ambientUnder(sky: Sky): (position: Position) => Ambient {
  const areas = [
    ...sky.zones
      .toSorted(brightestFirst)
      .map(({ contains, level, sunlight }) => ({ contains, ambient: ambient(level, sunlight, "region") })),
    ...sky.shades
      .toSorted((a, b) => a.darkness - b.darkness)
      .map(({ contains, darkness }) => ({ contains, ambient: openAir(sky, darkness) })),
  ];
  const elsewhere = openAir(sky, sky.darkness);
  return (position) => {
    for (const area of areas) if (area.contains(position)) return area.ambient;
    return elsewhere;
  };
}
