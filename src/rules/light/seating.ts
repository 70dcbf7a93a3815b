import { pluck } from "./buckets";
import type { Source } from "./input";
import type { Status } from "./levels";

/** A lamp's illuminated places, or its dim ones. */
export interface Bench {
  source: Source;
  status: Status;
  size: number;
  guests: Guest[];
}

/** A bench that someone can reach, and the status it would give them. */
export interface Seat {
  bench: Bench;
  status: Status;
}

export interface Guest {
  id: string;
  /** The status they have with no place. */
  least: Status;
  seat: Seat | null;
  /** The seats they can be moved to. */
  options: Seat[];
  /** The lamp they hold or follow, and are never moved from for another's sake. */
  anchor: Source | null;
}

export function statusOfGuest(guest: Guest): Status {
  return guest.seat?.status ?? guest.least;
}

function sit(guest: Guest, seat: Seat): void {
  if (guest.seat) pluck(guest.seat.bench.guests, guest);
  guest.seat = seat;
  seat.bench.guests.push(guest);
}

/** Seats a guest on the first of these benches that has room. */
export function takeFreeSeat(guest: Guest, seats: readonly Seat[]): boolean {
  const seat = seats.find(({ bench }) => bench.guests.length < bench.size);
  if (seat) sit(guest, seat);
  return seat !== undefined;
}

/**
 * Seats a guest by moving others along to equally good places: an augmenting path, as in matching.
 * `full` holds the benches where no room could be made, and stays true until someone moves.
 */
export function makeRoom(guest: Guest, seats: readonly Seat[], full: Set<Bench>, asker = guest): boolean {
  for (const seat of seats) {
    const { bench } = seat;
    if (full.has(bench)) continue;
    full.add(bench);
    const hasRoom =
      bench.guests.length < bench.size ||
      // The place that the asker is about to leave is as good as free.
      bench === asker.seat?.bench ||
      bench.guests.some((other) => makeRoom(other, equallyGood(other), full, asker));
    if (!hasRoom) continue;
    sit(guest, seat);
    return true;
  }
  return false;
}

function equallyGood({ seat, options, anchor }: Guest): Seat[] {
  const anchored = anchor === seat?.bench.source;
  return options.filter(
    ({ bench, status }) => status === seat?.status && (!anchored || bench.source === anchor),
  );
}
