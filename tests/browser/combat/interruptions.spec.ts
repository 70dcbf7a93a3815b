import { expect, test } from "../harness";
import { diceCards, enlist, expectTracker, joinAtTracker, press, tracker } from "../helpers/combat";
import { burning, clockOf, foe } from "../helpers/set-up";

const DUEL = [
  { name: "Hilde", at: [3, 3], owner: "player1", items: [burning("Torch")] },
  { name: "Alda", at: [4, 3], owner: "player1" },
  foe("Cultist", [14, 14], { owner: "player1", items: [burning("Candle")] }),
];

test("a round is rolled once with two GM tabs, when it is entered again, and across the GM's absence", async ({
  table,
}) => {
  const [gm, secondTab] = [await joinAtTracker(table, "gm"), await joinAtTracker(table, "gm2")];
  const player = await joinAtTracker(table, "player1");
  await gm.place(...DUEL);
  await enlist(gm);
  table.dice(5, 2, 1, 6);
  await press(table, secondTab, "Begin Combat");
  await expectTracker([gm, secondTab, player], "[Hilde 5] *Hilde Alda [Cultist 2] Cultist");
  await press(table, secondTab, "Next Round");
  const roundTwo = "[Cultist 6] *Cultist [Hilde 1] Hilde Alda";
  await expectTracker([gm, secondTab, player], roundTwo);

  const written = table.writes.length;
  await press(table, gm, "Previous Turn");
  await expectTracker([gm, player], "[Hilde 5] Hilde Alda [Cultist 2] *Cultist");
  await press(table, player, "End Turn");
  await expectTracker([gm, player], roundTwo);
  expect(
    table.writes
      .slice(written)
      .filter(({ type, entries }) => type !== "Setting" && !entries[0].flags?.lampbearer.clock)
      .map(({ type }) => type),
  ).toEqual(["Combat", "Combat"]);
  await expect(diceCards(player)).toHaveCount(2);

  await gm.leave();
  await secondTab.leave();
  await press(table, player, "End Turn", 4);
  await expectTracker(player, "[Cultist –] Cultist [Hilde –] *Hilde Alda");
  await expect(tracker(player)).toContainText("No GM is online");
  await press(table, player, "Delay Hilde");
  expect(await player.notifications()).toEqual(["That needs a GM, and none is online."]);
  expect(await clockOf(player)).toBe(140);

  const back = await joinAtTracker(table, "gm");
  await expect.poll(() => back.run(() => game.combat.flags.lampbearer.reached)).toBe(3);
  await expectTracker([back, player], "[Cultist –] Cultist [Hilde –] *Hilde Alda");
  table.dice(4, 3);
  await press(table, player, "End Turn", 2);
  await expectTracker([back, player], "[Hilde 4] *Hilde Alda [Cultist 3] Cultist");
  await expect(diceCards(player)).toHaveCount(3);
});
