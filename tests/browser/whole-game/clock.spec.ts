import fc from "fast-check";
import { expect, test } from "../harness";
import { COMBAT_MOVES } from "./clock/combat-moves";
import { LAMP_MOVES } from "./clock/lamp-moves";
import { Play, type Pick } from "./clock/play";

const FIRST_SEED = Number(process.env.CLOCK_SEED ?? 1);
const RUNS = Number(process.env.CLOCK_RUNS ?? 2);
const LENGTH = Number(process.env.CLOCK_MOVES ?? 70);

const MOVES = { ...LAMP_MOVES, ...COMBAT_MOVES };
const WEIGHTS = {
  nextTurn: 8,
  previousTurn: 4,
  begin: 4,
  light: 4,
  undo: 3,
  pass: 2,
  join: 3,
  leave: 2,
  twoClicks: 2,
  nextRound: 2,
  handOver: 2,
  refill: 2,
};
const move = fc.tuple(
  fc.constantFrom(...Object.keys(MOVES).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name))),
  fc.array(fc.nat(839), { minLength: 6, maxLength: 6 }),
);

for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
  test(`fuel is right, a round costs its seconds, and everyone acts once in each: seed ${seed}`, async ({
    table,
  }) => {
    const play = new Play(table, {
      secondTab: seed % 2 === 0,
      calendar: seed % 5 < 2,
      skipsDefeated: seed % 4 < 2,
      roundSeconds: [6, 60, 10][seed % 3],
    });
    await play.setUp();
    const played: string[] = [];
    for (const [name, numbers] of fc.sample(fc.noBias(move), { seed, numRuns: LENGTH })) {
      const pick: Pick = (list) => list[numbers.shift() % list.length];
      try {
        if ((await MOVES[name](play, pick)) === false) continue;
        await play.expectAsReference();
      } catch (error) {
        error.message += `\n${JSON.stringify(play.variant)}\nAt ${name}, after:\n${played.join("\n")}`;
        throw error;
      }
      const { round, acting, order } = play.turns?.at ?? {};
      played.push(`${name}: ${play.clock.now} s${order ? `, round ${round}, ${acting} of ${order}` : ""}`);
    }
    for (const seat of [...play.tabs, play.player]) expect(await seat.notifications()).toEqual([]);
  });
}
