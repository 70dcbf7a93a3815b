import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { loadPackage } from "../../stand-in/server/package";
import type { Session } from "../../stand-in/server/session";
import { demoWorld, emptyWorld, sceneWorld } from "../../stand-in/server/worlds";
import type { SeatName } from "../../stand-in/shared/users";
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

  static async open(browser: Browser, { generation = 14, world = "empty", seed, folder }: TableOptions = {}) {
    const system = await loadPackage(folder);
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
    this.#session.faces.push(...faces);
  }

  /** The queued faces that nobody has rolled yet. */
  get diceLeft() {
    return this.#session.faces;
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

  /** Drops a seat's connection in place of its nth write from now, and resolves once it has. */
  async cutAtWrite(seat: Seat, nth: number) {
    this.#session.cuts.set(seat.name, nth);
    await once(this.#session, "cut");
    this.seats.delete(seat);
  }

  save(path: string) {
    writeFileSync(path, JSON.stringify(this.world));
  }

  close() {
    for (const { name } of this.seats) this.#session.drop(name);
    return this.room.vacate();
  }
}
