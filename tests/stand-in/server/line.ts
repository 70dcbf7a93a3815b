import type { WebSocket } from "ws";
import type { SeatName } from "../shared/users";

/** One tab's connection. While the tab is stalled, what would pass either way waits. */
export class Line {
  #held: { down: string[]; up: string[] } | null = null;

  constructor(
    readonly socket: WebSocket,
    readonly seat: SeatName,
    private readonly receive: (message) => void,
  ) {
    socket.on("message", (text) => this.hear(String(text)));
  }

  get isStalled() {
    return this.#held !== null;
  }

  hear(text: string) {
    if (this.#held) this.#held.up.push(text);
    else this.receive(JSON.parse(text));
  }

  send(text: string) {
    if (this.#held) this.#held.down.push(text);
    else this.socket.send(text);
  }

  stall() {
    this.send(JSON.stringify({ kind: "freeze" }));
    this.#held ??= { down: [], up: [] };
  }

  wake(passed: number) {
    const { down = [], up = [] } = this.#held ?? {};
    this.#held = null;
    for (const text of [JSON.stringify({ kind: "time", passed }), ...down]) this.send(text);
    for (const text of up) this.hear(text);
  }
}
