/** What the engine is told. Every position and length is in pixels. */
import type { Point } from "../geometry";
import type { LampKind, Places } from "../lamps/kinds";
import type { Side } from "../model/creature";
import type { LightLevel, LightStatus } from "./levels";

/** `sceneLevel` is the id of one of Foundry v14's Levels. Plain "level" always means a level of light. */
export interface ScenePosition extends Point {
  elevation: number;
  sceneLevel: string;
}

export interface WallInput {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  /** Light crosses one terrain wall but not two. */
  kind: "solid" | "terrain" | "proximity" | "distance";
  /** The side it stops light from, looking from its start to its end. */
  stops: "both" | "left" | "right";
  threshold: number;
  attenuates: boolean;
  /** Empty for all of them. */
  sceneLevels: readonly string[];
}

/** A lamp item, as far as head-count and reasons care. */
export interface LampInput {
  uuid: string;
  kind: LampKind;
  brightness: number;
  /** Null when it lights any number. */
  places: Places | null;
  /** The actor who carries it, or who set it down. */
  holder: string | null;
  onFloor: boolean;
  side: Side;
}

export interface SourceInput extends Point {
  id: string;
  /** Null for one of Foundry's ambient lights. */
  tokenId: string | null;
  /** Null for an ambient light and for a token's hand-set glow. */
  lamp: LampInput | null;
  /** The token's own radius. The three radii below include it. */
  externalRadius: number;
  heart: number;
  illuminated: number;
  /** The outer radius. */
  reach: number;
  /** The unit vector it faces along, and the cosine of half its angle. */
  cone: (Point & { spread: number }) | null;
  stoppedByWalls: boolean;
  isDarkness: boolean;
  priority: number;
}

export interface TokenInput extends ScenePosition {
  id: string;
  /** The uuid of its actor. */
  actor: string | null;
  side: Side;
  sources: readonly SourceInput[];
  /** False for the defeated, the dark-seeing, the eyeless, the hidden and items on the floor. */
  takesPlace: boolean;
  /** The holder they declared themselves with; a lower order declared earlier. */
  follows: { holder: string; order: number } | null;
  /** At this level or above, their status is dark. */
  blindFrom: LightLevel | null;
  pin: LightStatus | null;
}

/** The light that is simply there. */
export interface AmbientLevel {
  level: LightLevel;
  sunlight: boolean;
  from: "region" | "scene" | "visionOff" | "globalLight" | "nothing";
}

/** Everything on a scene but its tokens. */
export interface SceneInput {
  /** The width of a grid space, which scales the indexes. */
  gridSize: number;
  walls: readonly WallInput[];
  lights: readonly { source: SourceInput; elevation: number; sceneLevels: readonly string[] }[];
  ambientAt: (position: ScenePosition) => AmbientLevel;
}

export function isOnSceneLevel(sceneLevels: readonly string[], sceneLevel: string): boolean {
  return sceneLevels.length === 0 || sceneLevels.includes(sceneLevel);
}

/** The last tie-break, the same on every client whatever its language. */
export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}
