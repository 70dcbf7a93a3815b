import { ambientLevelOf, isLimited, lightLevelOf } from "./exposure";
import type { LightHit, TokenNode } from "./nodes";
import type { HeadCount, PlaceResult } from "./head-count";
import { byId, type AmbientLevel, type SourceInput, type TokenInput } from "./input";
import { exposureOf, isAtLeast, type LightLevel, type LightStatus } from "./levels";

/** Why a token has its status. */
export type StatusReason =
  | { kind: "pinned" | "blinded" }
  | { kind: "ambient"; ambient: AmbientLevel }
  | { kind: "darkness" | "lit"; source: SourceInput }
  /** `takenBy` lists the tokens in the places that they wanted. */
  | { kind: "brightPlacesTaken" | "crowdedOut"; source: SourceInput; takenBy: string[] };

/** All that the engine knows about one token's light. */
export interface LightResult {
  token: TokenInput;
  level: LightLevel;
  exposure: LightStatus;
  status: LightStatus;
  reason: StatusReason;
  /** After magical darkness. */
  ambientLevel: LightLevel;
  sunlight: boolean;
  inDarkness: boolean;
  place: PlaceResult["place"];
  /** Every light that reaches them, best first. */
  lights: { source: SourceInput; level: LightLevel; distance: number }[];
}

function bestFirst(a: LightHit, b: LightHit): number {
  if (a.level !== b.level) return isAtLeast(a.level, b.level) ? -1 : 1;
  return a.distance - b.distance || byId(a.sourceNode.source, b.sourceNode.source);
}

function isBlinded({ blindFrom }: TokenInput, level: LightLevel): boolean {
  return blindFrom !== null && isAtLeast(level, blindFrom);
}

export function resultOfNode(tokenNode: TokenNode, count: HeadCount | null): LightResult {
  const { token, ambient, darkness } = tokenNode;
  const hits = tokenNode.hits.toSorted(bestFirst);
  const level = lightLevelOf(tokenNode);
  const exposure = exposureOf(level);
  const { status: counted = exposure, place = null } = count?.placings.get(token.id) ?? {};
  return {
    token,
    level,
    exposure,
    status: token.pin ?? (isBlinded(token, level) ? "dark" : counted),
    reason: reasonFor(tokenNode, hits, level, count),
    ambientLevel: ambientLevelOf(tokenNode),
    sunlight: ambient.sunlight && !darkness,
    inDarkness: darkness !== null,
    place: place && { source: place.source, status: place.status },
    lights: hits.map(({ sourceNode, level, distance }) => ({ source: sourceNode.source, level, distance })),
  };
}

function reasonFor(
  tokenNode: TokenNode,
  hits: readonly LightHit[],
  level: LightLevel,
  count: HeadCount | null,
): StatusReason {
  const { token, ambient, darkness } = tokenNode;
  if (token.pin) return { kind: "pinned" };
  if (isBlinded(token, level)) return { kind: "blinded" };
  const [best] = hits;
  const placing = count?.placings.get(token.id);
  const pools = best && count?.pools.get(best.sourceNode.source);
  if (placing && pools && placing.status !== exposureOf(level)) {
    const crowdedOut = placing.status === "dark";
    const occupants = [...pools.illuminated.occupants, ...(crowdedOut ? pools.dim.occupants : [])];
    const takenBy = occupants.map((occupant) => occupant.id).sort();
    return { kind: crowdedOut ? "crowdedOut" : "brightPlacesTaken", source: best.sourceNode.source, takenBy };
  }
  if (placing?.place) return { kind: "lit", source: placing.place.source };
  if (darkness && !best && level !== "void") return { kind: "darkness", source: darkness };
  if (!best || ambientLevelOf(tokenNode) === level) return { kind: "ambient", ambient };
  const unlimited = hits.find((hit) => !isLimited(hit) && exposureOf(hit.level) === exposureOf(level));
  return { kind: "lit", source: (unlimited ?? best).sourceNode.source };
}
