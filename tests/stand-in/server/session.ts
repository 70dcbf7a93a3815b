import { EventEmitter } from "node:events";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { WebSocket } from "ws";
import { SEATS, type SeatName } from "../shared/users";
import { applyOperation, type Operation } from "./database";
import type { Files } from "./files";
import { Settling } from "./settling";

interface Write extends Omit<Operation, "options"> {
  seat: SeatName;
}

/** One world and the clients connected to it. */
export class Session extends EventEmitter {
  readonly writes: Write[] = [];
  /** Faces that the next dice will show, whoever rolls them. */
  readonly faces: number[] = [];
  /** How many more writes each seat may start before it is cut off. */
  readonly cuts = new Map<SeatName, number>();
  readonly world;
  readonly files: Files;
  readonly #clients = new Map<WebSocket, SeatName>();
  /** The scene that each user has drawn. */
  readonly #viewing: Record<string, string> = {};
  readonly #settling = new Settling();
  readonly #random;

  constructor(world, files: Files, seed: number) {
    super();
    this.files = files;
    this.world = world;
    this.#random = xoroshiro128plus(seed);
    // Close seeds start with close numbers.
    this.#random.jump();
  }

  connect(socket: WebSocket, seat: SeatName) {
    const userId = SEATS[seat]._id;
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#clients.set(socket, seat);
    socket.send(
      JSON.stringify({
        kind: "welcome",
        world: this.world,
        userId,
        online: this.#online(),
        viewing: this.#viewing,
      }),
    );
    socket.on("message", (text) => this.#receive(socket, JSON.parse(String(text))));
    socket.on("close", () => this.#disconnect(socket));
  }

  /** Resolves when every client has seen every write and finished what that set off. */
  settle() {
    return this.#settling.settle();
  }

  /** Drops a seat as a crash would, so that it says no goodbye. */
  drop(seat: SeatName) {
    for (const [socket, name] of this.#clients) {
      if (name !== seat) continue;
      this.#disconnect(socket);
      socket.close();
    }
  }

  #online() {
    return [...this.#clients.values()].map((seat) => SEATS[seat]._id);
  }

  #disconnect(socket: WebSocket) {
    const seat = this.#clients.get(socket);
    if (!seat) return;
    this.#clients.delete(socket);
    this.#settling.remove(socket);
    const userId = SEATS[seat]._id;
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  #broadcast(message, except?: WebSocket) {
    this.#settling.traffic++;
    const text = JSON.stringify(message);
    for (const socket of this.#clients.keys()) if (socket !== except) socket.send(text);
  }

  #receive(socket: WebSocket, { id, ...message }) {
    const seat = this.#clients.get(socket);
    if (!seat) return;
    if (message.kind === "idle") return this.#settling.hear(socket, message);
    this.#settling.traffic++;
    if (message.kind === "ready") {
      this.#settling.add(socket);
      return void this.emit(`ready:${seat}`);
    }
    if (["operation", "setting"].includes(message.kind) && this.#isCut(seat)) {
      this.#disconnect(socket);
      socket.close();
      this.emit("cut", seat);
      return;
    }
    try {
      const result = this.#handle(socket, seat, { ...message, userId: SEATS[seat]._id });
      socket.send(JSON.stringify({ kind: "reply", id, result }));
    } catch (error) {
      socket.send(JSON.stringify({ kind: "reply", id, error: error.message }));
    }
  }

  #isCut(seat: SeatName) {
    const left = this.cuts.get(seat);
    if (left === undefined) return false;
    if (left > 1) this.cuts.set(seat, left - 1);
    else this.cuts.delete(seat);
    return left <= 1;
  }

  #handle(socket: WebSocket, seat: SeatName, message) {
    switch (message.kind) {
      case "operation":
        return this.#operate(socket, seat, message);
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
        return message.dice.map((sides) => this.#roll(sides));
      case "directory":
        return this.files.createDirectory(message.path);
      case "upload":
        return this.files.upload(message);
      case "viewing":
        this.#viewing[message.userId] = message.sceneId;
        return this.#broadcast(message, socket);
      case "emit":
      case "targets":
        return this.#broadcast(message, socket);
    }
  }

  #operate(socket: WebSocket, seat: SeatName, message) {
    const { action, type, parentUuid, entries, options, userId } = message;
    const applied = { ...message, delta: applyOperation(this.world, message) };
    this.writes.push({ seat, action, type, parentUuid, entries });
    if (type === "Combat" && options.worldTime?.delta) {
      const value = (this.world.settings["core.time"] ?? 0) + options.worldTime.delta;
      this.#set({ key: "core.time", value, options: {}, userId });
    }
    this.#broadcast(applied, socket);
    return applied;
  }

  #set({ key, value, options, userId }) {
    this.world.settings[key] = value;
    this.#broadcast({ kind: "setting", key, value, options, userId });
  }

  #roll(sides: number) {
    const face = this.faces.shift() ?? uniformInt(this.#random, 1, sides);
    if (face > sides) throw new Error(`The test queued a ${face}, but the next die was a d${sides}.`);
    return face;
  }
}
