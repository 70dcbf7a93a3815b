import { unlimitedExposureOf } from "./exposure";
import type { Beam, Spot } from "./field";
import { byId, type Figure, type Lamp, type Source } from "./input";
import { exposureOf, isLighter, type Status } from "./levels";
import { type Bench, type Guest, makeRoom, type Seat, statusOfGuest, takeFreeSeat } from "./seating";

/** What head-count leaves a figure with. */
export interface Placing {
  status: Status;
  /** The lamp where they have a place, if they do, and which kind of place it is. */
  place: { source: Source; status: Status } | null;
}

export interface HeadCount {
  /** By figure id, for those who need a place. */
  placings: Map<string, Placing>;
  benches: Map<Source, Record<"illuminated" | "dim", Bench>>;
}

/** A status that one lamp could give one figure. */
interface Claim {
  guest: Guest;
  figure: Figure;
  source: Source;
  lamp: Lamp;
  status: Status;
  distance: number;
  /** Whether the lamp reaches its holder. */
  held: boolean;
  seats: Seat[];
}

/** A lamp serves its own side before outsiders, and each with its best places first. */
const ROUNDS = [0, 1, 2, 3];
const roundOf = ({ figure, lamp, status }: Claim): number =>
  (figure.side === lamp.side ? 0 : 2) + (status === "dim" ? 1 : 0);

const isWanted = (claim: Claim): boolean => isLighter(claim.status, statusOfGuest(claim.guest));

export function isHolder(figure: Figure, lamp: Lamp): boolean {
  return lamp.holder !== null && figure.actor === lamp.holder;
}

/** These spots, and all who are linked to them by lamps with limited places. */
export function crowdsOf(spots: readonly Spot[]): Set<Spot> {
  const crowd = new Set(spots);
  const seen = new Set<Beam>();
  for (const spot of crowd) {
    for (const { beam } of spot.hits) {
      if (!beam.source.lamp?.places || seen.has(beam)) continue;
      seen.add(beam);
      for (const hit of beam.hits) crowd.add(hit.spot);
    }
  }
  return crowd;
}

/** Shares out the places of every lamp that reaches a whole crowd. */
export function countHeads(crowd: Iterable<Spot>): HeadCount {
  const benches: HeadCount["benches"] = new Map();
  const claims = [...crowd].flatMap((spot) => claimsOf(spot, benches));
  claims.sort(
    (a, b) =>
      roundOf(a) - roundOf(b) ||
      a.distance - b.distance ||
      byId(a.guest, b.guest) ||
      byId(a.source, b.source),
  );
  seatDeclared(claims);
  for (const round of ROUNDS) {
    for (const claim of claims) if (roundOf(claim) === round) claim.guest.options.push(...claim.seats);
    const open = claims.filter((claim) => roundOf(claim) <= round);
    while (seatOthers(open));
  }
  const placings = new Map<string, Placing>();
  for (const { guest } of claims) {
    placings.set(guest.id, { status: statusOfGuest(guest), place: guest.seat?.bench ?? null });
  }
  return { placings, benches };
}

function claimsOf(spot: Spot, benches: HeadCount["benches"]): Claim[] {
  const { figure } = spot;
  if (!figure.takesPlace) return [];
  const least = unlimitedExposureOf(spot);
  const guest: Guest = { id: figure.id, least, seat: null, options: [], anchor: null };
  const claims: Claim[] = [];
  for (const { beam, level, distance } of spot.hits) {
    const { source } = beam;
    const { lamp } = source;
    if (!lamp?.places || !isLighter(exposureOf(level), least)) continue;
    const { illuminated, dim } = benches.get(source) ?? {
      illuminated: { source, status: "illuminated", size: lamp.places.illuminated, guests: [] },
      dim: { source, status: "dim", size: lamp.places.dim, guests: [] },
    };
    benches.set(source, { illuminated, dim });
    const held = beam.hits.some((hit) => isHolder(hit.spot.figure, lamp));
    const claim = (status: Status, ...choices: Bench[]): void => {
      const seats = choices.map((bench) => ({ bench, status }));
      claims.push({ guest, figure, source, lamp, status, distance, held, seats });
    };
    if (level !== "dim") claim("illuminated", illuminated);
    if (least === "dark") claim("dim", dim, illuminated);
  }
  return claims;
}

/** Holders, then those who declared themselves with a holder whom the lamp still reaches. */
function seatDeclared(claims: readonly Claim[]): void {
  const bestFirst = (a: Claim, b: Claim): number =>
    Number(a.status === "dim") - Number(b.status === "dim") || b.lamp.brightness - a.lamp.brightness;
  const holders = claims.filter(({ figure, lamp }) => isHolder(figure, lamp)).sort(bestFirst);
  const followers = claims
    .filter((claim) => claim.figure.follows?.holder === claim.lamp.holder && claim.held)
    .sort(
      (a, b) =>
        (a.figure.follows?.order ?? 0) - (b.figure.follows?.order ?? 0) ||
        byId(a.guest, b.guest) ||
        bestFirst(a, b),
    );
  for (const claim of [...holders, ...followers]) {
    if (isWanted(claim) && takeFreeSeat(claim.guest, claim.seats)) claim.guest.anchor = claim.source;
  }
}

/** Free places first, then those that reshuffling frees. True when a place was given up and all must look again. */
function seatOthers(claims: readonly Claim[]): boolean {
  for (const claim of claims) {
    const { guest, seats } = claim;
    const hadSeat = guest.seat !== null;
    if (isWanted(claim) && takeFreeSeat(guest, seats) && hadSeat) return true;
  }
  const full = new Set<Bench>();
  return claims.some((claim) => {
    if (!isWanted(claim)) return false;
    const { seat } = claim.guest;
    // Someone dim in an illuminated place has a place to swap, so may find room where others found none.
    const canSwap = seat?.bench.status === "illuminated";
    return makeRoom(claim.guest, claim.seats, canSwap ? new Set() : full);
  });
}
