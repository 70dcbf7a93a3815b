/** What the engine is told. Every position and length is in pixels. */
import type { Side } from "../creature";
import type { LampKind, Places } from "../lamp";
import type { Level, Status } from "./levels";

export interface Point {
  x: number;
  y: number;
}

/** A storey is one of Foundry v14's scene levels; here "level" always means a level of light. */
export interface Position extends Point {
  elevation: number;
  storey: string;
}

export interface Wall {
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
  storeys: readonly string[];
}

/** A lamp item, as far as head-count and reasons care. */
export interface Lamp {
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

export interface Source extends Point {
  id: string;
  /** Null for one of Foundry's ambient lights. */
  tokenId: string | null;
  /** Null for an ambient light and for a token's hand-set glow. */
  lamp: Lamp | null;
  /** The token's own radius. The three radii below include it. */
  edge: number;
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

/** A token. */
export interface Figure extends Position {
  id: string;
  /** The uuid of its actor. */
  actor: string | null;
  side: Side;
  sources: readonly Source[];
  /** False for the defeated, the dark-seeing, the eyeless, the hidden and things on the floor. */
  takesPlace: boolean;
  /** The holder they declared themselves with; a lower order declared earlier. */
  follows: { holder: string; order: number } | null;
  /** At this level or above, their status is dark. */
  blindFrom: Level | null;
  pin: Status | null;
}

/** The light that is simply there. */
export interface Ambient {
  level: Level;
  sunlight: boolean;
  from: "region" | "scene" | "visionOff" | "globalLight" | "nothing";
}

/** Everything on a scene but its tokens. */
export interface Stage {
  /** The width of a grid space, which scales the indexes. */
  space: number;
  walls: readonly Wall[];
  lights: readonly { source: Source; elevation: number; storeys: readonly string[] }[];
  ambientAt: (position: Position) => Ambient;
}

export function isOnStorey(storeys: readonly string[], storey: string): boolean {
  return storeys.length === 0 || storeys.includes(storey);
}

/** The last tie-break, the same on every client whatever its language. */
export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}
