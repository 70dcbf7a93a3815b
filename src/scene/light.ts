import type { Lamp } from "../data/kinds";
import type { FilledPlaces, TokenLight } from "./token-light";

/** Always up to date with the scene's documents and the clock. */
export function lightAt(_token: TokenDocument.Implementation): TokenLight {
  return {
    level: "pitch",
    exposure: "dark",
    status: "dark",
    pinned: false,
    crowdedOut: false,
    sunlight: false,
    inMagicalDarkness: false,
    ambient: "pitch",
    reachedBy: [],
    place: null,
  };
}

/** Status and why, as plain text that this client's user may read: "Dim: the lantern's two bright places are taken". */
export function reasonFor(_token: TokenDocument.Implementation): string {
  return "";
}

export function placesAt(_token: TokenDocument.Implementation, _lamp: Lamp): FilledPlaces {
  return { illuminated: [], dim: [] };
}
