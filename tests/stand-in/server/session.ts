import { EventEmitter } from "node:events";
import type { WebSocket } from "ws";
import { LOGINS, type SeatName } from "../shared/users";
import { applyOperation, type Operation } from "./database";
import { Dice } from "./dice";
import { Faults } from "./faults";
import type { Files } from "./files";
import { Line } from "./line";
import { Settling } from "./settling";

interface Write extends Omit<Operation, "options"> {
  seat: SeatName;
}

/** One world and the clients connected to it. */
export class Session extends EventEmitter {
  readonly writes: Write[] = [];
  readonly faults = new Faults();
  readonly dice: Dice;
  readonly #lines = new Set<Line>();
  /** The scene that each user has drawn. */
  readonly #viewing: Record<string, string> = {};
  readonly #settling = new Settling();
  /** The milliseconds that tests have let pass without waiting. */
  #passed = 0;

  constructor(
    public world,
    readonly files: Files,
    seed: number,
  ) {
    super();
    this.dice = new Dice(seed);
  }

  connect(socket: WebSocket, seat: SeatName) {
    const userId = LOGINS[seat]._id;
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    const line = new Line(socket, seat, (message) => this.#receive(line, message));
    this.#lines.add(line);
    line.send(JSON.stringify({ kind: "welcome", userId, passed: this.#passed, ...this.#state() }));
    socket.on("close", () => this.#disconnect(line));
  }

  /** Resolves when every client has seen every write and finished what that set off. */
  settle() {
    return this.#settling.settle();
  }

  /** Drops a seat as a crash would, so that it says no goodbye. */
  drop(seat: SeatName) {
    for (const line of this.#linesOf(seat)) this.#disconnect(line);
  }

  stall(seat: SeatName) {
    for (const line of this.#linesOf(seat)) {
      line.stall();
      this.#settling.remove(line.socket);
    }
  }

  wake(seat: SeatName) {
    for (const line of this.#linesOf(seat).filter(({ isStalled }) => isStalled)) {
      this.#settling.add(line.socket);
      line.wake(this.#passed);
    }
  }

  /** Moves the server's clock on, and that of every tab that is awake. */
  pass(milliseconds: number) {
    const text = JSON.stringify({ kind: "time", passed: (this.#passed += milliseconds) });
    for (const line of this.#lines) if (!line.isStalled) line.send(text);
  }

  restore(world) {
    this.world = structuredClone(world);
    this.#broadcast({ kind: "restore", ...this.#state() });
  }

  #state() {
    return { world: this.world, online: this.#online(), viewing: this.#viewing };
  }

  #linesOf(seat: SeatName) {
    return [...this.#lines].filter((line) => line.seat === seat);
  }

  #online() {
    return [...this.#lines].map(({ seat }) => LOGINS[seat]._id);
  }

  #disconnect(line: Line) {
    if (!this.#lines.delete(line)) return;
    line.socket.close();
    this.#settling.remove(line.socket);
    const userId = LOGINS[line.seat]._id;
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  #broadcast(message, except?: Line) {
    this.#settling.traffic++;
    const text = JSON.stringify(message);
    for (const line of this.#lines) if (line !== except) line.send(text);
  }

  #receive(line: Line, { id, ...message }) {
    const { seat, socket } = line;
    if (!this.#lines.has(line)) return;
    if (message.kind === "idle") return this.#settling.hear(socket, message);
    this.#settling.traffic++;
    if (message.kind === "ready") {
      this.#settling.add(socket);
      return void this.emit(`ready:${seat}`);
    }
    const fault = ["operation", "setting"].includes(message.kind) && this.faults.meet(seat, message);
    if (fault === "cut") return this.#disconnect(line);
    if (fault === "stall" || fault === "lag") this.stall(seat);
    if (fault === "lag") return line.hear(JSON.stringify({ id, ...message }));
    try {
      if (fault === "refuse") throw new Error("The server refused that write.");
      const result = this.#handle(line, seat, { ...message, userId: LOGINS[seat]._id });
      line.send(JSON.stringify({ kind: "reply", id, result }));
    } catch (error) {
      line.send(JSON.stringify({ kind: "reply", id, error: error.message }));
    }
  }

  #handle(line: Line, seat: SeatName, message) {
    switch (message.kind) {
      case "operation":
        return this.#operate(line, seat, message);
      case "setting":
        this.writes.push({
          seat,
          action: "update",
          type: "Setting",
          parentUuid: null,
          entries: [{ _id: message.key, value: message.value }],
        });
        return this.#set(message);
      case "dice":
        return message.dice.map((sides) => this.dice.roll(sides));
      case "directory":
        return this.files.createDirectory(message.path);
      case "upload":
        return this.files.upload(message);
      case "viewing":
        this.#viewing[message.userId] = message.sceneId;
        return this.#broadcast(message, line);
      case "emit":
      case "targets":
        return this.#broadcast(message, line);
    }
  }

  #operate(line: Line, seat: SeatName, message) {
    const { action, type, parentUuid, entries, options, userId } = message;
    const applied = { ...message, delta: applyOperation(this.world, message) };
    this.writes.push({ seat, action, type, parentUuid, entries });
    if (type === "Combat" && options.worldTime?.delta) {
      const value = (this.world.settings["core.time"] ?? 0) + options.worldTime.delta;
      this.#set({ key: "core.time", value, options: {}, userId });
    }
    this.#broadcast(applied, line);
    return applied;
  }

  #set({ key, value, options, userId }) {
    this.world.settings[key] = value;
    this.#broadcast({ kind: "setting", key, value, options, userId });
  }
}
