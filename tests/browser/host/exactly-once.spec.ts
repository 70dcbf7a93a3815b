import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { LOGINS } from "../../stand-in/shared/users";
import { expect, test, type Seat } from "../harness";
import { ACTIONS } from "./once/actions";
import { changesBetween } from "./once/facts";
import { MISHAPS, type Mishap } from "./once/mishaps";
import { ENTRY, Stage, TAKEOVER_SECONDS } from "./once/stage";

const SEED = Number(process.env.ONCE_SEED ?? 1);
/** How many mishaps each action meets in the sample, each at one of its writes. */
const SAMPLED = 3;
const DROPPED_OUT = "nothing, having dropped out";

test.use({ entry: ENTRY });

/** Plays the action with one mishap, and lets time pass until all is quiet. `tabs` has the acting GM's first. */
async function play(stage: Stage, tabs: Seat[], mishap: Mishap, nth: number) {
  const { table } = stage;
  await stage.reset();
  const happened = table.atWrite(nth, mishap.fault);
  const caller = await stage.begin(tabs.at(mishap.isAskedFromSecond ? -1 : 0));
  await table.settle();
  const writerSoFar = () => Promise.race([happened, null]);
  const writer = (await writerSoFar()) ?? (await table.pass(TAKEOVER_SECONDS).then(writerSoFar));
  if (!writer) throw new Error(`The action made fewer than ${nth} writes this time.`);
  await mishap.then(table, writer);
  if (mishap.second === "gm2" && writer === tabs[0]) tabs.reverse();
  await table.pass(TAKEOVER_SECONDS);
  if (mishap.fault === "cut" && writer === caller) return DROPPED_OUT;
  if (!(await stage.toldTo(caller))) await table.pass(TAKEOVER_SECONDS);
  return stage.toldTo(caller);
}

async function expectTruth(stage: Stage, { told, whole, gm }, label: string) {
  const changes = await stage.changes();
  const isDone = /^done|under way/.test(told) || (told === DROPPED_OUT && changes.length > 0);
  if (!isDone) expect.soft(told, label).toMatch(/dropped out|(none of it|nothing) was done|server refused/);
  if (stage.action.hasSequel && /refused part of that/.test((await gm.notifications()).join())) {
    // The GM has been told of one plan among several, and the others stand.
    const doubled = changesBetween(whole, changes).filter(
      (line) => line.startsWith("+ + chat..content") && whole.includes(line.slice(2)),
    );
    expect.soft(doubled, label).toEqual([]);
  } else expect.soft(changesBetween(isDone ? whole : [], changes), label).toEqual([]);
  expect.soft(stage.unfinishedPlans.length, label).toBe(0);
  expect.soft(stage.table.errors.splice(0), label).toEqual([]);
}

for (const [row, [name, action]] of Object.entries(ACTIONS).entries()) {
  test(`${name} happens wholly and once, or not at all, and its caller is told which @once`, async ({
    table,
  }, { project }) => {
    test.slow(project.name === "once-whole");
    const gm = await table.join("gm");
    await gm.run((user) => User.create(user, { keepId: true }), LOGINS.cogm);
    const stage = await new Stage(table, await table.join("player1"), action).set(gm);
    await stage.reset();
    const start = table.writes.length;
    const caller = await stage.begin(gm);
    await table.settle();
    const [whole, writes] = [await stage.changes(), table.writes.length - start];
    expect(await stage.toldTo(caller)).toBe("done");
    expect(writes, "a plan, two steps and its end").toBeGreaterThanOrEqual(4);

    const random = xoroshiro128plus(SEED * 1000 + row);
    random.jump();
    const everyWrite = Array.from({ length: writes }, (_, index) => index + 1);
    const mishaps = Object.entries(MISHAPS);
    const writesFor = (index: number) => {
      if (project.name === "once-whole") return everyWrite;
      return (index + (row + SEED) * SAMPLED) % mishaps.length < SAMPLED
        ? [uniformInt(random, 1, writes)]
        : [];
    };

    let tabs = [gm];
    for (const [index, [title, mishap]] of mishaps.entries()) {
      for (const nth of writesFor(index)) {
        if (mishap.fault === "lag" && action.isWrongIfLate) continue;
        if (mishap.second && !tabs.some((tab) => tab.name === mishap.second)) {
          await tabs[1]?.leave();
          tabs = [gm, await table.join(mishap.second)];
        }
        const told = await play(stage, tabs, mishap, nth);
        await expectTruth(
          stage,
          { told, whole, gm },
          `${title}, at write ${nth} of ${writes}: told "${told}"`,
        );
      }
    }
  });
}
