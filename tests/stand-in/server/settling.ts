import type { WebSocket } from "ws";

/** Tells when a table has gone quiet, by asking each client that has loaded. */
export class Settling {
  /** Counts whatever could set a client to work. */
  traffic = 0;
  /** For each client, the probes that it has yet to answer. */
  readonly #asked = new Map<WebSocket, Map<number, (nextTimer: number | null) => void>>();
  #lastProbe = 0;

  add(socket: WebSocket) {
    this.#asked.set(socket, new Map());
  }

  remove(socket: WebSocket) {
    for (const answer of this.#asked.get(socket)?.values() ?? []) answer(null);
    this.#asked.delete(socket);
  }

  hear(socket: WebSocket, { probe, nextTimer }) {
    this.#asked.get(socket)?.get(probe)?.(nextTimer);
    this.#asked.get(socket)?.delete(probe);
  }

  /** A probe follows every earlier message down the same socket, so its answer covers them. */
  #probe(skipped: number) {
    const probe = ++this.#lastProbe;
    return Promise.all(
      [...this.#asked].map(([socket, asked]) => {
        socket.send(JSON.stringify({ kind: "probe", probe, skipped }));
        return new Promise<number | null>((resolve) => asked.set(probe, resolve));
      }),
    );
  }

  /** When only timers are left, every client skips ahead to the first, so they fire in their true order. */
  async settle() {
    for (let skipped = 0; ;) {
      const before = this.traffic;
      const timers = (await this.#probe(skipped)).filter((wait) => wait !== null);
      const isQuiet = before === this.traffic;
      if (isQuiet && !timers.length) return;
      skipped = isQuiet ? Math.min(...timers) : 0;
      // Another caller may be about to skip the same wait.
      if (skipped) this.traffic++;
    }
  }
}
