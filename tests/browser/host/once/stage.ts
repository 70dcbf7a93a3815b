import { join } from "node:path";
import type { Seat, Table } from "../../harness";
import { castOf, type Action } from "./actions";
import { changesBetween, factsOfWorld } from "./facts";

export const ENTRY = join(import.meta.dirname, "entry.ts");

/** Long enough for another tab to notice that the acting one has gone, and to take over. */
export const TAKEOVER_SECONDS = 10;

/** A world that is ready for one action, and can be put back so as to try it again. */
export class Stage {
  #world;
  #ids: string[] = [];
  #before: string[] = [];

  constructor(
    readonly table: Table,
    readonly player: Seat,
    readonly action: Action,
  ) {}

  async set(gm: Seat) {
    this.table.loadDice(this.action.face ?? 3);
    await gm.place(...castOf(this.action));
    await this.action.prepare?.(gm);
    this.#world = structuredClone(this.table.world);
    this.#ids = [...new Set(JSON.stringify(this.#world).match(/\b\w{16}\b/g))];
    this.#before = await this.#facts();
    return this;
  }

  reset() {
    return this.table.restore(this.#world);
  }

  /** Starts the action, by the player or else in this GM's tab. Gives the caller's seat. */
  async begin(gm: Seat) {
    const caller = this.action.by === "player" ? this.player : gm;
    await caller.page.evaluate(`{
      globalThis.told = null;
      (async () => (${this.action.act})(deeds))().then(
        () => (told = "done"),
        (error) => (told = error.message),
      );
      null;
    }`);
    return caller;
  }

  /** What the caller has been told so far: "done", the words of a refusal, or null. */
  toldTo({ page }: Seat): Promise<string | null> {
    return page.evaluate(() => {
      // Foundry's own buttons hear nothing of a refusal, so it is shown instead.
      const warning = ui.notifications.history.find(({ type }) => type === "warn" || type === "warning");
      return globalThis.told === "done" && warning ? warning.text : (globalThis.told ?? null);
    });
  }

  /** How the world differs from when the stage was set. */
  async changes() {
    return changesBetween(this.#before, await this.#facts());
  }

  get unfinishedPlans() {
    const plans = this.table.world.users.flatMap(({ flags }) => flags?.lampbearer?.plan ?? []);
    return plans.filter((text) => JSON.parse(text).steps.length > 0);
  }

  #facts() {
    return this.player.page.evaluate(factsOfWorld, this.#ids);
  }
}
