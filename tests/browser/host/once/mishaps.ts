import type { Fault } from "../../../stand-in/server/faults";
import type { Seat, Table } from "../../harness";
import { TAKEOVER_SECONDS } from "./stage";

export interface Mishap {
  fault: Fault;
  /** Who else is logged in as a GM: the same GM in another tab, or another user. */
  second?: "gm2" | "cogm";
  /** A GM's action is asked for from there, and not from the acting tab. */
  isAskedFromSecond?: boolean;
  /** What follows, for the seat that was writing. */
  then: (table: Table, writer: Seat) => Promise<unknown>;
}

async function comeBackLater(table: Table, writer: Seat) {
  await table.pass(TAKEOVER_SECONDS);
  await writer.reload();
}

const wakeAfter = (seconds: number) => (table: Table, writer: Seat) =>
  table.pass(seconds).then(() => table.wake(writer));

const recover = (table: Table) => table.settle().then(() => table.allowWrites());

/** What goes wrong at a write. Those with the same `second` are together, which saves joining. */
export const MISHAPS: Record<string, Mishap> = {
  "cut, and back at once": {
    fault: "cut",
    then: (table, writer) => table.settle().then(() => writer.reload()),
  },
  "stalled with no other tab": { fault: "stall", then: wakeAfter(6) },
  "refused once": { fault: "refuse", then: recover },
  "refused every time": { fault: "forbid", then: recover },
  "refused with all that follow, for a while": { fault: "fail", then: recover },
  "cut beside a second GM": { fault: "cut", second: "cogm", isAskedFromSecond: true, then: comeBackLater },
  "cut beside a second tab": { fault: "cut", second: "gm2", isAskedFromSecond: true, then: comeBackLater },
  "stalled for 6 s": { fault: "stall", second: "gm2", then: wakeAfter(6) },
  "stalled until replaced": {
    fault: "stall",
    second: "gm2",
    isAskedFromSecond: true,
    then: wakeAfter(TAKEOVER_SECONDS),
  },
  "delayed until replaced": { fault: "lag", second: "gm2", then: wakeAfter(TAKEOVER_SECONDS) },
};
