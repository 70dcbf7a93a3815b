import type { Browser } from "@playwright/test";
import { Table } from "../../../tests/browser/harness/table";
import type { Measure } from "../in-browser";

const SIZES = [12, 120];
const WARM_UP = 5;
const ROUNDS = 35;
/** One in this many holds a torch. */
const GROUP = 6;

/** Runs in the GM's page: from hearing that a round has begun until its order is stored and sorted. */
async function timeRounds(rounds: number): Promise<number[]> {
  const times: number[] = [];
  let start = 0;
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("round" in changes) start = performance.now();
    else times.push(performance.now() - start);
  });
  for (let round = 0; round < rounds; round++) {
    const carded = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
    await (round === 0 ? game.combat.startCombat() : game.combat.nextRound());
    await carded;
    await standIn.idle();
  }
  return times;
}

/** Two sides of torch-lit knots, so that every round has groups to form and dice to roll. */
async function regroupings(browser: Browser, size: number, tab: string): Promise<number[]> {
  const table = await Table.open(browser);
  try {
    const gm = await table.join("gm", { canvas: false });
    await gm.sidebar(tab);
    await gm.run(() => game.settings.set("lampbearer", "options", { roundSeconds: 6 }));
    const combatants = Array.from({ length: size }, (_, index) => {
      const [knot, place] = [Math.floor(index / GROUP), index % GROUP];
      return {
        name: `Fighter ${index}`,
        at: [(knot % 5) * 4 + (place % 3), Math.floor(knot / 5) * 4 + Math.floor(place / 3)] as [
          number,
          number,
        ],
        items: place === 0 ? [{ from: "Torch", system: { lit: true, quantity: 1, carried: "held" } }] : [],
        token: { disposition: knot % 2 ? -1 : 1 },
      };
    });
    await gm.place(...combatants);
    await gm.run(
      async () =>
        void (await TokenDocument.implementation.createCombatants(game.scenes.current.tokens.contents)),
    );
    const before = table.writes.length;
    const times: number[] = await gm.run(timeRounds, ROUNDS);
    const writes = table.writes.slice(before).filter(({ type }) => type.startsWith("Combat")).length - ROUNDS;
    // One to regroup, and one to move the clock.
    if (writes < ROUNDS || writes > 2 * ROUNDS)
      throw new Error(`${ROUNDS} rounds took ${writes} writes to regroup.`);
    return times.slice(WARM_UP);
  } finally {
    await table.close();
  }
}

export const measure: Measure = async (browser) => {
  const timings: Record<string, number[]> = {};
  for (const size of SIZES) {
    timings[`regrouping ${size} combatants, tracker out of sight`] = await regroupings(
      browser,
      size,
      "actors",
    );
    timings[`regrouping ${size} combatants, tracker on show`] = await regroupings(browser, size, "combat");
  }
  return timings;
};
