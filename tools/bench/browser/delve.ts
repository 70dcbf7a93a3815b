import type { Browser } from "@playwright/test";
import { Table } from "../../../tests/browser/harness/table";
import { HOUR, TURN } from "../../../src/rules/units";
import type { Measure } from "../in-browser";

const WARM_UP = 5;
const TURNS = 40;
const JUMPS = 10;
const YEAR = 365 * 24 * HOUR;
const BEARERS_IN_PER_ROW = 25;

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

/** Runs in the page: a calendar's jump that spends every lamp, until its one card arrives. */
async function timeJumps({ seconds, jumps }: { seconds: number; jumps: number }): Promise<number[]> {
  const times: number[] = [];
  while (times.length < jumps) {
    const card = new Promise<{ delete: () => Promise<unknown> }>((resolve) =>
      Hooks.once("createChatMessage", resolve),
    );
    const start = performance.now();
    await game.time.advance(seconds);
    await card;
    times.push(performance.now() - start);
    await (await card).delete();
    await game.time.advance(-seconds);
  }
  return times;
}

/** Each lamp has a bearer of its own in the party, and has one turn left when the turns are over. */
async function timeWithLamps(browser: Browser, lamps: number): Promise<Record<string, number[]>> {
  const table = await Table.open(browser);
  try {
    const gm = await table.join("gm", { canvas: false });
    await gm.place(
      ...Array.from({ length: lamps }, (_lamp, index) => ({
        name: String(index),
        at: [index % BEARERS_IN_PER_ROW, Math.floor(index / BEARERS_IN_PER_ROW)] as [number, number],
        items: [{ from: "Torch", system: { lit: true, carried: "held", duration: (TURNS + 1) * TURN } }],
      })),
    );
    table.writes.splice(0);
    const times = await gm.run(timeTurns, TURNS);
    const toLamps = table.writes.filter(({ type }) => ["Item", "Actor", "Token"].includes(type)).length;
    const writes = `${table.writes.length / TURNS} writes a turn, ${toLamps} to lamps or their bearers`;
    return {
      [`a turn with ${lamps} burning lamps (${writes})`]: times.slice(WARM_UP),
      [`a turn's jump that spends ${lamps} lamps`]: await gm.run(timeJumps, { seconds: TURN, jumps: JUMPS }),
      [`a year's jump that spends ${lamps} lamps`]: await gm.run(timeJumps, { seconds: YEAR, jumps: JUMPS }),
    };
  } finally {
    await table.close();
  }
}

export const measure: Measure = async (browser) => ({
  ...(await timeWithLamps(browser, 5)),
  ...(await timeWithLamps(browser, 500)),
});
