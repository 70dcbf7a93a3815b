import type { LampItem } from "../model/document-types";
import type { LightLevel, LightStatus } from "../rules/light/levels";
import type { Side } from "../rules/model/creature";

/** One light on a scene. */
export interface LightSource {
  /** The same on every client. */
  id: string;
  /**
   * "lamp" is a lamp item of a kind that has a holder, carried or on the floor; "handSet" a token's own Foundry
   * light; "fixed" an ambient light, a fire or continual light; "other" burning oil.
   */
  kind: "lamp" | "handSet" | "fixed" | "other";
  /** The token that it shines from; null for an ambient light. */
  token: TokenDocument.Implementation | null;
  lamp: LampItem | null;
  /** Its bearer or, for a lamp on the floor, its owner's token while it reaches them. */
  holder: TokenDocument.Implementation | null;
  side: Side | null;
  /** Feet. */
  outerRadius: number;
}

/** Everything known of one token's light. It names hidden things too, so never show it to players unfiltered. */
export interface Illumination {
  level: LightLevel;
  exposure: LightStatus;
  /** After head-count, blindness and the GM's pin. */
  status: LightStatus;
  pinned: boolean;
  crowdedOut: boolean;
  sunlight: boolean;
  inMagicalDarkness: boolean;
  /** The level here with no light source at all. */
  ambient: LightLevel;
  /** Every light that reaches the token's centre, with the level it gives there. */
  reachedBy: { source: LightSource; level: LightLevel }[];
  /** The lamp at which it holds a place. */
  place: LightSource | null;
}

/** Who fills a lamp's places, in order. */
export interface FilledPlaces {
  illuminated: TokenDocument.Implementation[];
  dim: TokenDocument.Implementation[];
}
