import type { Browser } from "@playwright/test";
import { Table } from "../../../tests/browser/harness/table";
import { TURN } from "../../../src/rules/time";
import type { Measure } from "../in-browser";

const WARM_UP = 5;
const TURNS = 40;
const BEARERS_IN_A_ROW = 25;

/** Runs in the page: from the call until the clock, the summary and the counters are stored. */
async function timeTurns(turns: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < turns) {
    const start = performance.now();
    await game.system.api.advanceTurns(1);
    times.push(performance.now() - start);
  }
  return times;
}

/** Each lamp has a bearer of its own in the party, and outlasts the run. */
async function timeWithLamps(browser: Browser, lamps: number): Promise<[string, number[]]> {
  const table = await Table.open(browser);
  try {
    const gm = await table.join("gm", { canvas: false });
    await gm.place(
      ...Array.from({ length: lamps }, (_lamp, index) => ({
        name: String(index),
        at: [index % BEARERS_IN_A_ROW, Math.floor(index / BEARERS_IN_A_ROW)] as [number, number],
        items: [{ from: "Torch", system: { lit: true, carried: "held", duration: 2 * TURNS * TURN } }],
      })),
    );
    table.writes.splice(0);
    const times = await gm.run(timeTurns, TURNS);
    const toLamps = table.writes.filter(({ type }) => ["Item", "Actor", "Token"].includes(type)).length;
    const writes = `${table.writes.length / TURNS} writes a turn, ${toLamps} to lamps or their bearers`;
    return [`a turn with ${lamps} burning lamps (${writes})`, times.slice(WARM_UP)];
  } finally {
    await table.close();
  }
}

export const measure: Measure = async (browser) =>
  Object.fromEntries([await timeWithLamps(browser, 5), await timeWithLamps(browser, 500)]);
