/**
 * The part of a scene's stored data that light depends on. A live document's source and an exported file both
 * fit, so nothing in this folder touches Foundry itself.
 */
import type { DarknessRange } from "../../rules/light/ambient";
import type { ScenePosition } from "../../rules/light/input";

type Maybe<T> = T | null | undefined;

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

export interface LightData {
  bright: number;
  dim: number;
  angle: number;
  negative: boolean;
  priority: number;
  darkness: DarknessRange;
}

/** Scenes have levels from v14. No list, or an empty one, means all of them. */
interface OnLevels {
  levels?: readonly string[];
}

export interface WallData extends OnLevels {
  c: readonly number[];
  light: Maybe<number>;
  dir: Maybe<number>;
  door: Maybe<number>;
  ds: Maybe<number>;
  threshold: { light?: Maybe<number>; attenuation: boolean };
}

export interface AmbientLightData extends OnLevels {
  _id?: Maybe<string>;
  x: number;
  y: number;
  elevation: number;
  rotation: number;
  walls: boolean;
  hidden: boolean;
  config: LightData;
}

export interface TokenData {
  x: number;
  y: number;
  width: number;
  height: number;
  elevation: number;
  rotation: number;
  hidden: boolean;
  disposition: number;
  light: LightData;
  level?: Maybe<string>;
  flags: unknown;
}

export interface RegionData extends OnLevels {
  contains: (position: ScenePosition) => boolean;
  /** Only those that are switched on. */
  behaviors: readonly { type: string; system: unknown }[];
}

export interface SceneSettings {
  grid: GridData;
  tokenVision: boolean;
  environment: {
    darknessLevel: number;
    globalLight: { enabled: boolean; bright: boolean; darkness: DarknessRange };
  };
  flags: unknown;
}

export interface SceneData extends SceneSettings {
  walls: readonly WallData[];
  lights: readonly AmbientLightData[];
  regions: readonly RegionData[];
}
