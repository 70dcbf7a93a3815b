import type { Browser } from "@playwright/test";
import { Table } from "../../../tests/browser/harness/table";
import type { Measure } from "../in-browser";

const WARM_UP = 3;
const RUNS = 18;
const KIT = [
  "Rations",
  "Sword",
  "Chalk",
  "Rope, 50 ft",
  "Torch",
  "Shield",
  "Sleep",
  "Sack",
  "Crowbar",
  "Arrows",
];

/** Runs in the page. Each time includes the layout that the change needs. */
async function timeSheet(runs: number): Promise<Record<string, number[]>> {
  const { sheet } = game.actors.contents[0];
  const timed = async (draw: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await draw();
    sheet.element.getBoundingClientRect();
    return performance.now() - start;
  };
  const [opening, redrawing, ticking]: number[][] = [[], [], []];
  while (opening.length < runs) {
    opening.push(await timed(() => sheet.render({ force: true })));
    sheet.changeTab("gear", "primary");
    await game.time.advance(1);
    await standIn.idle();
    redrawing.push(await timed(() => sheet.render()));
    ticking.push(await timed(() => sheet.refreshLight()));
    await sheet.close({ animate: false });
  }
  return { opening, "redrawing all of": redrawing, "redrawing, for a tick or a move,": ticking };
}

async function timeWithItems(browser: Browser, count: number): Promise<Record<string, number[]>> {
  const table = await Table.open(browser);
  try {
    const gm = await table.join("gm", { canvas: false });
    const spares = Array.from({ length: count - 1 }, (_item, index) => KIT[index % KIT.length]);
    await gm.place({
      name: "Ash",
      at: [5, 5],
      items: [{ from: "Torch", system: { lit: true, carried: "held" } }, ...spares],
    });
    const times: Record<string, number[]> = await gm.run(timeSheet, RUNS);
    return Object.fromEntries(
      Object.entries(times).map(([what, samples]) => [
        `${what} a sheet with ${count} items`,
        samples.slice(WARM_UP),
      ]),
    );
  } finally {
    await table.close();
  }
}

export const measure: Measure = async (browser) => ({
  ...(await timeWithItems(browser, 10)),
  ...(await timeWithItems(browser, 300)),
});
