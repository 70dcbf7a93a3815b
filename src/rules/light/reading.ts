import { ambientLevelOf, isLimited, levelOf } from "./exposure";
import type { Hit, Spot } from "./field";
import type { HeadCount, Placing } from "./head-count";
import { type Ambient, byId, type Figure, type Source } from "./input";
import { exposureOf, isAtLeast, type Level, type Status } from "./levels";

/** Why a figure has its status. */
export type Reason =
  | { kind: "pinned" | "blinded" }
  | { kind: "ambient"; ambient: Ambient }
  | { kind: "darkness" | "lit"; source: Source }
  /** `takenBy` lists the figures in the places that they wanted. */
  | { kind: "brightPlacesTaken" | "crowdedOut"; source: Source; takenBy: string[] };

/** All that the engine knows about one figure's light. */
export interface Reading {
  figure: Figure;
  level: Level;
  exposure: Status;
  status: Status;
  reason: Reason;
  /** After magical darkness. */
  ambientLevel: Level;
  sunlight: boolean;
  inDarkness: boolean;
  place: Placing["place"];
  /** Every light that reaches them, best first. */
  lights: { source: Source; level: Level; distance: number }[];
}

function bestFirst(a: Hit, b: Hit): number {
  if (a.level !== b.level) return isAtLeast(a.level, b.level) ? -1 : 1;
  return a.distance - b.distance || byId(a.beam.source, b.beam.source);
}

function isBlinded({ blindFrom }: Figure, level: Level): boolean {
  return blindFrom !== null && isAtLeast(level, blindFrom);
}

export function readingOf(spot: Spot, count: HeadCount | null): Reading {
  const { figure, ambient, darkness } = spot;
  const hits = spot.hits.toSorted(bestFirst);
  const level = levelOf(spot);
  const exposure = exposureOf(level);
  const { status: counted = exposure, place = null } = count?.placings.get(figure.id) ?? {};
  return {
    figure,
    level,
    exposure,
    status: figure.pin ?? (isBlinded(figure, level) ? "dark" : counted),
    reason: reasonFor(spot, hits, level, count),
    ambientLevel: ambientLevelOf(spot),
    sunlight: ambient.sunlight && !darkness,
    inDarkness: darkness !== null,
    place: place && { source: place.source, status: place.status },
    lights: hits.map(({ beam, level, distance }) => ({ source: beam.source, level, distance })),
  };
}

function reasonFor(spot: Spot, hits: readonly Hit[], level: Level, count: HeadCount | null): Reason {
  const { figure, ambient, darkness } = spot;
  if (figure.pin) return { kind: "pinned" };
  if (isBlinded(figure, level)) return { kind: "blinded" };
  const [best] = hits;
  const placing = count?.placings.get(figure.id);
  const benches = best && count?.benches.get(best.beam.source);
  if (placing && benches && placing.status !== exposureOf(level)) {
    const crowdedOut = placing.status === "dark";
    const guests = [...benches.illuminated.guests, ...(crowdedOut ? benches.dim.guests : [])];
    const takenBy = guests.map((guest) => guest.id).sort();
    return { kind: crowdedOut ? "crowdedOut" : "brightPlacesTaken", source: best.beam.source, takenBy };
  }
  if (placing?.place) return { kind: "lit", source: placing.place.source };
  if (darkness && !best && level !== "void") return { kind: "darkness", source: darkness };
  if (!best || ambientLevelOf(spot) === level) return { kind: "ambient", ambient };
  const unlimited = hits.find((hit) => !isLimited(hit) && exposureOf(hit.level) === exposureOf(level));
  return { kind: "lit", source: (unlimited ?? best).beam.source };
}
