import { expect, type Seat, type Table } from "../../harness";
import { lockCalendar, skipDefeated } from "../../helpers/clock";
import { foe, setOptions, stack } from "../../helpers/set-up";
import { Clock, isBurning, type Position, type Turns } from "./reference";

export const PEOPLE = ["Ash", "Bryn", "Cora", "Dunn"];
export const MONSTER = "Orc";
export const FIGHTERS = [...PEOPLE, MONSTER];
export const BYSTANDERS = ["Yan", "Zed"];
export const FULL = 2400;

interface Variant {
  roundSeconds: number;
  secondTab: boolean;
  calendar: boolean;
  skipsDefeated: boolean;
}

export const lampData = (name: string, system = {}) => ({
  name,
  type: "lamp",
  system: { kind: "lantern", duration: FULL, refillable: true, hands: 0, ...system },
});

/** The table, with the reference beside it. */
export class Play {
  readonly clock = new Clock();
  readonly fallen = new Set<string>();
  turns: Turns | null = null;
  /** The id of a combat that nobody is playing. */
  leftOpen: string | null = null;
  /** The acting tab first. */
  tabs: Seat[] = [];
  player: Seat;

  constructor(
    readonly table: Table,
    readonly variant: Variant,
  ) {}

  /** The GM's newest tab, which with two is not the acting one. */
  get gm() {
    return this.tabs.at(-1);
  }

  async #seat(name) {
    const seat = await this.table.join(name);
    if (this.variant.calendar) await lockCalendar(seat);
    return seat;
  }

  async seatGM() {
    this.tabs = [await this.#seat("gm")];
    if (this.variant.secondTab) this.tabs.push(await this.#seat("gm2"));
  }

  async setUp() {
    await this.seatGM();
    this.player = await this.#seat("player1");
    await setOptions(this.gm, { roundSeconds: this.variant.roundSeconds });
    if (this.variant.skipsDefeated) await skipDefeated(this.gm);
    const kit = ["Tinderbox", stack("Flask of oil", 99)];
    await this.gm.place(
      ...PEOPLE.map((name, index) => ({
        name,
        at: [3 + index, 3],
        owner: "player1",
        items: index < 3 ? [...kit, lampData(`Lamp ${index}`)] : kit,
      })),
      foe(MONSTER, [4, 4], { owner: "player1" }),
      ...BYSTANDERS.map((name, index) => ({ name, at: [20 + index, 15] })),
    );
    for (const [index, bearer] of PEOPLE.slice(0, 3).entries())
      this.clock.lamps.set(`Lamp ${index}`, { bearer, lit: false, tended: false, left: FULL, most: FULL });
  }

  /** Runs something that may roll, with every die showing one face. */
  async withDice(face: number, action: () => Promise<unknown>) {
    this.table.dice(...Array(4).fill(face));
    await action();
    this.table.diceLeft.length = 0;
  }

  position(): Promise<Position & { time: number }> {
    return this.player.page.evaluate(() => ({
      round: game.combat.round,
      acting: game.combat.combatant?.name ?? null,
      order: game.combat.turns.map(({ name }) => name),
      time: game.time.worldTime,
    }));
  }

  async expectAsReference() {
    const seen = await this.player.page.evaluate(() => ({
      now: game.time.worldTime,
      lamps: game.scenes.current.tokens.contents
        .flatMap((token) =>
          game.system.api.lampsOf(token).map(({ item, burning, secondsLeft }) => {
            const bearer = token.actor.type === "floor" ? null : token.name;
            return [item.name, bearer, burning, secondsLeft];
          }),
        )
        .sort(),
    }));
    const lamps = [...this.clock.lamps].map(([name, lamp]) => [
      name,
      lamp.bearer,
      isBurning(lamp),
      Math.max(0, lamp.left),
    ]);
    expect(seen).toEqual({ now: this.clock.now, lamps });
  }
}

/** Picks one of a list by a seeded number. */
export type Pick = <Each>(list: Each[]) => Each | undefined;
/** Does one thing at the table and in the reference. Resolves to false if it cannot be done now. */
export type Move = (play: Play, pick: Pick) => Promise<unknown>;
