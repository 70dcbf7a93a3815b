import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import type { Fault } from "../../stand-in/server/faults";
import { loadPackage } from "../../stand-in/server/package";
import type { Session } from "../../stand-in/server/session";
import { demoWorld, emptyWorld, sceneWorld } from "../../stand-in/server/worlds";
import type { SeatName } from "../../stand-in/shared/users";
import { withEntry } from "./entry";
import { Room } from "./room";
import { Seat } from "./seat";

/** `scene` is the path of an exported scene, and `saved` that of a file from `Table#save`. */
type WorldChoice = "empty" | "demo" | { scene: string } | { saved: string };

export interface TableOptions {
  generation?: 13 | 14;
  world?: WorldChoice;
  seed?: number;
  /** The built system, if not `dist/` or `LAMPBEARER_PACKAGE`. */
  folder?: string;
  /** A module to build and load in place of the system's script, for a test that calls what `api` does not offer. */
  entry?: string;
}

interface SeatOptions {
  /** Draws the map. Needed for the mouse on it, the HUD, targets, badges and glows. */
  canvas?: boolean;
  /** Shows the map, for a screenshot. */
  picture?: boolean;
  theme?: "dark" | "light";
  viewport?: { width: number; height: number };
}

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

function chosenWorld(choice: WorldChoice, system) {
  if (choice === "empty") return emptyWorld();
  if (choice === "demo") return demoWorld(system);
  return "scene" in choice ? sceneWorld(system, readJson(choice.scene)) : readJson(choice.saved);
}

/** A server with one world in memory, and the browser pages seated at it. */
export class Table {
  /** Uncaught errors and console errors from every page. */
  readonly errors: string[] = [];
  readonly seats = new Set<Seat>();
  readonly #session: Session;

  static async open(
    browser: Browser,
    { generation = 14, world = "empty", seed, folder, entry }: TableOptions = {},
  ) {
    const system = await withEntry(await loadPackage(folder), entry);
    const contents = chosenWorld(world, system);
    // The welcome card would arrive in the middle of whatever a test counts.
    contents.settings["lampbearer.welcomed"] ??= true;
    const room = await Room.take(browser, system);
    return new Table(room, room.server.host(contents, seed)[generation], generation);
  }

  private constructor(
    private readonly room: Room,
    session: Session,
    readonly generation: 13 | 14,
  ) {
    this.#session = session;
  }

  /** Every write that the server has stored, oldest first. */
  get writes() {
    return this.#session.writes;
  }

  /** The world as the server has it. */
  get world() {
    return this.#session.world;
  }

  async join(
    name: SeatName,
    { canvas = false, picture = false, theme = "dark", viewport }: SeatOptions = {},
  ) {
    const page = await this.room.takePage(viewport);
    page.on("pageerror", (error) => this.errors.push(`${name}: ${error.stack}`));
    page.on("console", (message) => {
      if (message.type() === "error")
        this.errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    const seat = new Seat(this, name, page, canvas);
    await seat.load(
      `${this.room.server.url}/?user=${name}&generation=${this.generation}&theme=${theme}${canvas ? "" : "&noCanvas"}${picture ? "" : "&unseen"}`,
    );
    return seat;
  }

  /** Queues the faces of the next dice, whoever rolls them. */
  dice(...faces: number[]) {
    this.#session.dice.faces.push(...faces);
  }

  /** Makes every die that is not queued show this face, or its highest if it has fewer. */
  loadDice(face: number) {
    this.#session.dice.loaded = face;
  }

  /** The queued faces that nobody has rolled yet. */
  get diceLeft() {
    return this.#session.dice.faces;
  }

  /** Resolves when every client has seen every write and finished what that set off. */
  settle() {
    return this.#session.settle();
  }

  /** Resolves when a page of that seat has next loaded the world. */
  arrivalOf(seat: Seat) {
    return once(this.#session, `ready:${seat.name}`);
  }

  /** Takes a seat away as a crash would. */
  async dismiss(seat: Seat) {
    this.seats.delete(seat);
    this.#session.drop(seat.name);
    await this.room.returnPage(seat.page);
    await this.settle();
  }

  /** Makes the nth write from now go wrong: that seat's, or else anyone's. Resolves then, to the writer's seat. */
  async atWrite(nth: number, fault: Fault, of?: Seat) {
    const name = await this.#session.faults.arrange(fault, nth, of?.name);
    const seat = [...this.seats].find((each) => each.name === name)!;
    if (fault === "cut") this.seats.delete(seat);
    return seat;
  }

  /** Ends all that `atWrite` arranged. */
  allowWrites() {
    this.#session.faults.clear();
  }

  /** Freezes a tab: it hears nothing, nothing that it sends arrives, and its timers wait. */
  stall(seat: Seat) {
    this.#session.stall(seat.name);
  }

  /** The tab's overdue timers fire, and then it hears all that it missed. */
  wake(seat: Seat) {
    this.#session.wake(seat.name);
    return this.settle();
  }

  /** Lets seconds pass without waiting, for the server and every timer of every tab that is awake. */
  async pass(seconds: number) {
    await this.settle();
    for (let second = 0; second < seconds; second++) {
      this.#session.pass(1000);
      await this.settle();
    }
  }

  /** Puts a copy of an earlier `world` in every tab without loading it again. For seats with no canvas or window. */
  restore(world) {
    this.#session.restore(world);
    return this.settle();
  }

  save(path: string) {
    writeFileSync(path, JSON.stringify(this.world));
  }

  close() {
    for (const { name } of this.seats) this.#session.drop(name);
    return this.room.vacate();
  }
}
