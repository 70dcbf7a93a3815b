import type { SeatName } from "../shared/users";

/**
 * - `cut`: the connection drops in place of the write.
 * - `stall`: the write is stored, and the tab freezes before it hears so.
 * - `lag`: the tab freezes with the write still on its way, to be stored when the tab wakes.
 * - `refuse`: the server refuses it, once.
 * - `forbid`: it refuses that write to that document, however often it is tried.
 * - `fail`: it refuses that write and every later one.
 */
export type Fault = "cut" | "stall" | "lag" | "refuse" | "forbid" | "fail";

const targetOf = ({ action, type, parentUuid, entries, key }) =>
  key ?? [action, type, parentUuid, entries[0]._id].join();

/** What a test has arranged to go wrong with a write. */
export class Faults {
  #next: { fault: Fault; left: number; seat?: SeatName; sprung: (seat: SeatName) => void } | null = null;
  #isRefused: ((write) => boolean) | null = null;

  /** Resolves to the writer's seat when it happens. With no `seat`, everyone's writes count. */
  arrange(fault: Fault, nth: number, seat?: SeatName) {
    return new Promise<SeatName>((sprung) => (this.#next = { fault, left: nth, seat, sprung }));
  }

  clear() {
    this.#next = this.#isRefused = null;
  }

  /** What is to become of this write. */
  meet(seat: SeatName, write): Exclude<Fault, "forbid" | "fail"> | null {
    if (this.#isRefused?.(write)) return "refuse";
    const next = this.#next;
    if (!next || (next.seat ?? seat) !== seat || --next.left > 0) return null;
    this.#next = null;
    next.sprung(seat);
    if (next.fault === "forbid") this.#isRefused = (later) => targetOf(later) === targetOf(write);
    else if (next.fault === "fail") this.#isRefused = () => true;
    else return next.fault;
    return "refuse";
  }
}
