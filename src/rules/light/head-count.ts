import { unlimitedExposureOf } from "./exposure";
import type { SourceNode, TokenNode } from "./nodes";
import { byId, type LampInput, type SourceInput, type TokenInput } from "./input";
import { exposureOf, isLighter, type LightStatus } from "./levels";
import {
  makeRoom,
  statusOfOccupant,
  takeFreePlace,
  type Occupant,
  type Place,
  type PlacePool,
} from "./places";
import { STEPS, type WorkMeter } from "./work";

/** What head-count leaves a token with. */
export interface PlaceResult {
  status: LightStatus;
  /** The lamp where they have a place, if they do, and which kind of place it is. */
  place: { source: SourceInput; status: LightStatus } | null;
}

export interface HeadCount {
  /** By token id, for those who need a place. */
  placings: Map<string, PlaceResult>;
  pools: Map<SourceInput, Record<"illuminated" | "dim", PlacePool>>;
}

/** A status that one lamp could give one token. */
interface Claim {
  occupant: Occupant;
  token: TokenInput;
  source: SourceInput;
  lamp: LampInput;
  status: LightStatus;
  distance: number;
  choices: Place[];
}

/** A lamp serves its own side before outsiders, and each with its best places first. */
const ROUNDS = [0, 1, 2, 3];
const roundOf = ({ token, lamp, status }: Claim): number =>
  (token.side === lamp.side ? 0 : 2) + (status === "dim" ? 1 : 0);

const isWanted = (claim: Claim): boolean => isLighter(claim.status, statusOfOccupant(claim.occupant));

export function isHolder(token: TokenInput, lamp: LampInput): boolean {
  return lamp.holder !== null && token.actor === lamp.holder;
}

/** These tokens, and all who are linked to them by lamps with limited places. */
export function tokensSharingLamps(tokenNodes: readonly TokenNode[]): Set<TokenNode> {
  const crowd = new Set(tokenNodes);
  const seen = new Set<SourceNode>();
  for (const tokenNode of crowd) {
    for (const { sourceNode } of tokenNode.hits) {
      if (!sourceNode.source.lamp?.places || seen.has(sourceNode)) continue;
      seen.add(sourceNode);
      for (const hit of sourceNode.hits) crowd.add(hit.tokenNode);
    }
  }
  return crowd;
}

/** Shares out the places of every lamp that reaches a whole crowd. */
export function countHeads(crowd: readonly TokenNode[], work?: WorkMeter): HeadCount {
  const pools: HeadCount["pools"] = new Map();
  const claims = crowd.flatMap((tokenNode) => claimsOf(tokenNode, pools));
  claims.sort(
    (a, b) =>
      roundOf(a) - roundOf(b) ||
      a.distance - b.distance ||
      byId(a.occupant, b.occupant) ||
      byId(a.source, b.source),
  );
  placeDeclared(claims, heldLamps(crowd));
  for (const round of ROUNDS) {
    for (const claim of claims) if (roundOf(claim) === round) claim.occupant.options.push(...claim.choices);
    const open = claims.filter((claim) => roundOf(claim) <= round);
    while (placeOthers(open, work));
  }
  const placings = new Map<string, PlaceResult>();
  for (const { occupant } of claims) {
    placings.set(occupant.id, { status: statusOfOccupant(occupant), place: occupant.place?.pool ?? null });
  }
  return { placings, pools };
}

function claimsOf(tokenNode: TokenNode, pools: HeadCount["pools"]): Claim[] {
  const { token } = tokenNode;
  if (!token.takesPlace) return [];
  const least = unlimitedExposureOf(tokenNode);
  const occupant: Occupant = { id: token.id, least, place: null, options: [], anchor: null };
  const claims: Claim[] = [];
  for (const { sourceNode, level, distance } of tokenNode.hits) {
    const { source } = sourceNode;
    const { lamp } = source;
    if (!lamp?.places || !isLighter(exposureOf(level), least)) continue;
    const { illuminated, dim } = pools.get(source) ?? {
      illuminated: { source, status: "illuminated", size: lamp.places.illuminated, occupants: [] },
      dim: { source, status: "dim", size: lamp.places.dim, occupants: [] },
    };
    pools.set(source, { illuminated, dim });
    const claim = (status: LightStatus, ...wanted: PlacePool[]): void => {
      const choices = wanted.map((pool) => ({ pool, status }));
      claims.push({ occupant, token, source, lamp, status, distance, choices });
    };
    if (level !== "dim") claim("illuminated", illuminated);
    if (least === "dark") claim("dim", dim, illuminated);
  }
  return claims;
}

/** The lamps whose light reaches their holders. */
function heldLamps(crowd: readonly TokenNode[]): Set<SourceInput> {
  const held = new Set<SourceInput>();
  for (const { token, hits } of crowd) {
    for (const { source } of hits.map((hit) => hit.sourceNode))
      if (source.lamp && isHolder(token, source.lamp)) held.add(source);
  }
  return held;
}

/** Holders, then those who declared themselves with a holder whom the lamp still reaches. */
function placeDeclared(claims: readonly Claim[], held: ReadonlySet<SourceInput>): void {
  const bestFirst = (a: Claim, b: Claim): number =>
    Number(a.status === "dim") - Number(b.status === "dim") || b.lamp.brightness - a.lamp.brightness;
  const holders = claims.filter(({ token, lamp }) => isHolder(token, lamp)).sort(bestFirst);
  const followers = claims
    .filter((claim) => claim.token.follows?.holder === claim.lamp.holder && held.has(claim.source))
    .sort(
      (a, b) =>
        (a.token.follows?.order ?? 0) - (b.token.follows?.order ?? 0) ||
        byId(a.occupant, b.occupant) ||
        bestFirst(a, b),
    );
  for (const claim of [...holders, ...followers]) {
    if (isWanted(claim) && takeFreePlace(claim.occupant, claim.choices)) claim.occupant.anchor = claim.source;
  }
}

/** Free places first, then those that reshuffling frees. True when a place was given up and all must look again. */
function placeOthers(claims: readonly Claim[], work?: WorkMeter): boolean {
  work?.add(STEPS.ray * claims.length);
  for (const claim of claims) {
    const { occupant, choices } = claim;
    const hadPlace = occupant.place !== null;
    if (isWanted(claim) && takeFreePlace(occupant, choices) && hadPlace) return true;
  }
  const full = new Set<PlacePool>();
  return claims.some((claim) => {
    if (!isWanted(claim)) return false;
    const { place } = claim.occupant;
    // Someone dim in an illuminated place has a place to swap, so may find room where others found none.
    const canSwap = place?.pool.status === "illuminated";
    return makeRoom(claim.occupant, claim.choices, canSwap ? new Set() : full, work);
  });
}
