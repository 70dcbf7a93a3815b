import { fileURLToPath } from "node:url";
import { expect, test } from "../harness";
import {
  beginCombat,
  lateStep,
  lockCalendar,
  positionOf,
  skipDefeated,
  step,
  stepNow,
} from "../helpers/clock";
import { enlist, joinAtTracker, press, TWO_LAMPS_AND_FOES, TWO_SIDES } from "../helpers/combat";
import { advance, secondsLeft, undo } from "../helpers/delve";
import { clockOf, setOptions } from "../helpers/set-up";

test("a combat begun beside an open one moves the clock, and the two are rounded up as one", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm, "Hilde", "Alda");
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn");
  const older = await gm.run(() => game.combat.id);
  await gm.run(async () =>
    (await Combat.implementation.create({ scene: game.scenes.current.id })).activate(),
  );
  await enlist(gm, "Hob", "Cora", "Dunn");
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn", 2);
  expect(await clockOf(gm), "30 s of the older, and two of the younger's three turns").toBe(70);

  await gm.run((id) => game.combats.get(id).delete(), older);
  expect(await clockOf(gm), "the rounding up waits for the younger").toBe(70);
  await press(table, gm, "Next Turn");
  expect(await clockOf(gm)).toBe(90);
  await gm.run(() => game.combat.delete());
  expect(await clockOf(gm)).toBe(600);
});

test("a combat left open on another scene does not keep tonight's from the clock", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place(...TWO_SIDES);
  await beginCombat(gm, "Orc", "Rat");
  await step(gm, "nextRound");
  await gm.run(async () => {
    const tonight = await Scene.create({ name: "Tonight" });
    await tonight.activate();
    await tonight.view();
  });
  await gm.place({ name: "Dunn", at: [3, 3] }, { name: "Edda", at: [4, 3] });
  const id = await beginCombat(gm, "Dunn", "Edda");
  await step(gm, "nextRound", { times: 5, id });
  expect(await clockOf(gm)).toBe(60 + 300);
  await step(gm, "delete", { id });
  expect(await clockOf(gm)).toBe(60 + 600);
});

test("fuel is right though a calendar module takes the time out of every step", async ({ table }) => {
  let gm = await table.join("gm");
  const player = await table.join("player1");
  for (const seat of [gm, player]) await lockCalendar(seat);
  await gm.place(...TWO_SIDES);
  await beginCombat(gm, "Ash", "Bryn", "Cora");
  await step(player, "nextTurn", { times: 4 });
  await step(gm, "previousTurn");
  expect(await secondsLeft(player, "Ash")).toEqual([3540]);

  await test.step("a turn that passes just behind a step is kept", async () => {
    await gm.run(async () => {
      const passed = new Promise((resolve) =>
        Hooks.on("preUpdateCombat", function pass(_combat, changes) {
          if (!changes.flags) return;
          Hooks.off("preUpdateCombat", pass);
          resolve(game.system.api.advanceTurns(1));
        }),
      );
      await Promise.all([game.combat.nextTurn(), passed]);
    });
    expect(await clockOf(gm)).toBe(680);
  });
  await test.step("steps made with no GM are paid for when one returns", async () => {
    await advance(gm, 1);
    await gm.leave();
    await step(player, "nextTurn", { times: 2 });
    gm = await table.join("gm");
    expect(await clockOf(gm)).toBe(1320);
  });
  await step(gm, "delete");
  expect(await secondsLeft(player, "Ash")).toEqual([1800]);
});

test("steps made with no GM are paid for once, after an Undo, with a newcomer, and as the GM loads", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(...TWO_SIDES);
  await advance(gm, 1);
  await beginCombat(gm, "Ash", "Bryn");
  await undo(gm);
  await gm.leave();
  await step(player, "nextTurn");
  await player.withToken("Cora", (token) => TokenDocument.implementation.createCombatants([token]));
  await step(player, "nextTurn", { times: 2 });
  expect(await positionOf(player)).toBe("2 Ash 60");

  await step(player, "previousTurn", { times: 2 });
  await player.run(() => Hooks.once("userConnected", () => game.combat.nextTurn()));
  expect(await positionOf(await table.join("gm"))).toBe("1 Cora 40");
});

test("a new length of round holds from the next round, and leaves the past as it was", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place(...TWO_SIDES);
  await setOptions(gm, { roundSeconds: 6 });
  await beginCombat(gm, "Ash", "Bryn");
  await step(gm, "nextTurn");
  await enlist(gm, "Cora");
  await setOptions(gm, { roundSeconds: 60 });
  await step(gm, "nextTurn", { times: 3 });
  expect(await positionOf(gm)).toBe("2 Bryn 26");
  await step(gm, "previousTurn", { times: 3 });
  expect(await positionOf(gm)).toBe("1 Bryn 3");
  await step(gm, "nextRound", { times: 2 });
  await setOptions(gm, { roundSeconds: 10 });
  await step(gm, "delete");
  expect(await clockOf(gm)).toBe(600);
});

test("the clock does not overshoot into a new round whose old order began with the fallen", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place(...TWO_SIDES);
  await skipDefeated(gm);
  await beginCombat(gm, "Ash", "Bryn", "Cora");
  await gm.run(async () => {
    await game.combat.combatant.update({ defeated: true });
    window.times = [];
    Hooks.on("updateWorldTime", (time) => window.times.push(time));
  });
  await step(gm, "nextRound");
  expect(await gm.run(() => window.times)).toEqual([60]);
});

test.describe("a combat stored by 0.1.0", () => {
  test.use({ world: { saved: fileURLToPath(new URL("../../fixtures/worlds/0.1.0.json", import.meta.url)) } });

  test("counts a doubled first click once, and is rounded up from its beginning", async ({ table }) => {
    const [gm, secondTab] = [await table.join("gm"), await table.join("gm2")];
    await lateStep(table, secondTab, "nextTurn", () => stepNow(gm, "nextTurn"));
    expect(await positionOf(gm)).toBe("2 Goblin 3090");
    await setOptions(gm, { roundSeconds: 6 });
    await step(gm, "delete");
    expect(await clockOf(gm)).toBe(3600);
  });

  test("loses no time to a calendar module at its first step", async ({ table }) => {
    const gm = await table.join("gm");
    await lockCalendar(gm);
    await step(gm, "nextRound");
    expect(await clockOf(gm)).toBe(3120);
  });
});
