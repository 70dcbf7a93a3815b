import { expect, test } from "../harness";
import { beginCombat, lateStep, positionOf, step, stepNow } from "../helpers/clock";
import { diceCards, expectTracker, joinAtTracker, tracker, TWO_SIDES } from "../helpers/combat";
import { clockOf } from "../helpers/set-up";

test("a turn that the player ends as the GM does, or with a double click, costs its share once", async ({
  table,
}) => {
  const [gm, secondTab] = [await table.join("gm"), await table.join("gm2")];
  const player = await joinAtTracker(table, "player1");
  await gm.place(...TWO_SIDES);
  table.dice(5, 2);
  await beginCombat(gm, "Ash", "Bryn", "Cora", "Orc", "Rat");
  await lateStep(table, player, "nextTurn", () => stepNow(gm, "nextTurn"));
  await lateStep(table, secondTab, "nextTurn", () => stepNow(player, "nextTurn"));
  expect(await positionOf(gm)).toBe("1 Cora 24");
  const doubleClick = async () => {
    await tracker(player)
      .getByRole("button", { name: "End Turn" })
      .evaluate((button: HTMLElement) => [button.click(), button.click()]);
    await table.settle();
  };
  await doubleClick();
  expect(await positionOf(gm)).toBe("1 Orc 36");

  await test.step("with no GM online", async () => {
    await gm.leave();
    await secondTab.leave();
    await doubleClick();
    expect(await positionOf(player)).toBe("1 Rat 48");
    await doubleClick();
    expect(await positionOf(player)).toBe("2 Ash 60");
  });
  await test.step("two players with no GM: the next step makes up for it", async () => {
    const other = await table.join("player2");
    await lateStep(table, player, "nextTurn", () => stepNow(other, "nextTurn"));
    await step(player, "nextTurn", { times: 4 });
    expect(await positionOf(player)).toBe("3 Ash 120");
    expect(await clockOf(await table.join("gm"))).toBe(120);
  });
});

test("however two clicks fall at a round's end, the new round rolls and its first actor has the turn", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await joinAtTracker(table, "player1");
  await gm.place(...TWO_SIDES);
  table.dice(5, 2);
  await beginCombat(gm, "Ash", "Bryn", "Orc");
  await step(player, "nextTurn", { times: 2 });

  await test.step("the second comes while the GM's tab is rolling", async () => {
    table.dice(1, 6);
    await player.run(async () => {
      const entered = new Promise((resolve) => Hooks.once("updateCombat", resolve));
      const first = game.combat.nextTurn();
      await entered;
      await Promise.all([first, game.combat.update({ turn: 1 }, { direction: 1 })]);
    });
    await expectTracker(player, "[Orc 6] *Orc [Ash 1] Ash Bryn");
    expect(await clockOf(gm)).toBe(60);
  });
  await test.step("the end of a turn arrives after the GM's Next Round", async () => {
    table.dice(4, 3);
    await lateStep(table, player, "nextTurn", () => stepNow(gm, "nextRound"));
    await expectTracker(player, "[Ash 4] *Ash Bryn [Orc 3] Orc");
    expect(await clockOf(gm)).toBe(120);
  });
  await test.step("the end of a round arrives after the next has been begun", async () => {
    await step(player, "nextTurn", { times: 2 });
    table.dice(4, 3);
    await lateStep(table, player, "nextTurn", async () => {
      await stepNow(gm, "nextTurn");
      await stepNow(gm, "nextTurn");
    });
    expect(await positionOf(gm)).toBe("4 Bryn 200");
  });
  await expect(diceCards(player)).toHaveCount(4);
});
