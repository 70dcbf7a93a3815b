/** What the clock, the lamps and the turns should be, by plain counting. It shares no code with the system. */
import { expect } from "../../harness";

export interface Lamp {
  /** A token's name, or null on the floor. */
  bearer: string | null;
  lit: boolean;
  tended: boolean;
  /** Below zero once it has been spent for a while. */
  left: number;
  /** Turning the clock back returns fuel, up to what it had when it was last lit or filled. */
  most: number;
}

export const isBurning = ({ lit, left }: Lamp) => lit && left > 0;

/** Lighting, snuffing and filling start the count afresh. */
export function touch(lamp: Lamp, changes: Partial<Lamp>) {
  Object.assign(lamp, { left: Math.max(0, lamp.left) }, changes);
  lamp.most = lamp.left;
}

export class Clock {
  now = 0;
  readonly lamps = new Map<string, Lamp>();
  /** The passes that Undo can take back. */
  passes: { from: number; to: number }[] = [];

  move(seconds: number) {
    this.now += seconds;
    for (const lamp of this.lamps.values())
      if (lamp.lit && !lamp.tended) lamp.left = Math.min(lamp.most, lamp.left - seconds);
  }

  pass(seconds: number) {
    this.passes = [...this.passes, { from: this.now, to: this.now + seconds }].slice(-20);
    this.move(seconds);
  }

  undo() {
    const { from, to } = this.passes.pop();
    this.move(-Math.max(0, Math.min(to, this.now) - from));
  }
}

export interface Position {
  round: number;
  acting: string | null;
  order: string[];
}

/** The turns of one combat. The dice choose the order, so this is told it, and holds it to the rules. */
export class Turns {
  /** The first round that each is in, by name. */
  readonly members = new Map<string, number>();
  readonly surprised = new Set<string>();
  readonly skipped = new Set<string>();
  /** Every turn that has been taken and not stepped back over. */
  taken: { round: number; name: string }[] = [];
  at: Position = { round: 0, acting: null, order: [] };
  reached = 0;
  /** What the combat has put on the clock. */
  seconds = 0;

  mayAct(name: string, round: number) {
    const isSurprised = round === 1 && this.surprised.has(name);
    return this.members.get(name) <= round && !isSurprised && !this.skipped.has(name);
  }

  waiting(round: number) {
    const hasActed = (name) => this.taken.some((turn) => turn.round === round && turn.name === name);
    return [...this.members.keys()].filter((name) => this.mayAct(name, round) && !hasActed(name));
  }

  leave(name: string) {
    this.members.delete(name);
    this.surprised.delete(name);
    this.taken = this.taken.filter((turn) => turn.name !== name);
  }

  /** Ends the present turn or, for a whole round, all that are left in it. */
  end(whole = false) {
    const { round, acting, order } = this.at;
    const names = whole ? order.filter((name) => this.waiting(round).includes(name)) : [acting];
    if (round > 0) this.taken.push(...names.map((name) => ({ round, name })));
  }

  /** The turn goes to someone who is waiting, in the first round that has anyone. */
  expectNext(at: Position) {
    let round = Math.max(1, this.at.round);
    while (this.waiting(round).length === 0) round++;
    expect(at.round, "the round").toBe(round);
    expect(this.waiting(round), "those yet to act").toContain(at.acting);
    this.at = at;
  }

  /** The turn goes back to whoever had the last one before this round, or before this turn. */
  expectPrevious(at: Position, whole = false) {
    const before = whole ? this.at.round : Infinity;
    const index = this.taken.findLastIndex(({ round, name }) => round < before && this.mayAct(name, round));
    const { round = 0, name = null } = this.taken[index] ?? {};
    expect([at.round, at.acting], "the turn before").toEqual([round, name]);
    this.taken.length = Math.max(0, index);
    this.at = at;
  }
}
