import { expect, test } from "../harness";
import {
  enlist,
  expectTracker,
  header,
  joinAtTracker,
  press,
  row,
  tracker,
  TWO_LAMPS_AND_FOES,
} from "../helpers/combat";
import { clockOf } from "../helpers/set-up";

test("sides roll, a holder orders their group, and a player's End Turn opens the next round", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const [one, two] = [await joinAtTracker(table, "player1"), await joinAtTracker(table, "player2")];
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm);
  table.dice(5, 2);
  await press(table, gm, "Begin Combat");
  const rest = "[Hob] Hob Cora Dunn [Cultist 2] Cultist Acolyte [In the dark] Edda";
  await expectTracker([gm, one, two], `[Hilde 5] *Hilde Alda Bram ${rest}`);
  await expect(one.chat.last()).toHaveText(
    /Initiative, round 1\s+5\s+The party\s*Called by Hilde\s+2\s+Foes/,
  );
  await expect(header(two, "Hilde")).toContainText(/Torch\s*6 turns/);
  await expect(header(gm, "Cultist").locator(".lb-gauge")).toBeVisible();
  await expect(header(one, "Cultist").locator(".lb-gauge")).toHaveCount(0);
  await expect(row(one, "Edda").locator(".lb-status")).toHaveText("Dark");

  await test.step("only the holder's player orders the group, by dragging or by keyboard", async () => {
    await expect(row(two, "Bram").locator(".lb-grip")).toHaveCount(0);
    await row(one, "Bram").dragTo(row(one, "Hilde"));
    await expectTracker([gm, one, two], `[Hilde 5] *Bram Hilde Alda ${rest}`);
    await row(one, "Alda").locator(".lb-grip").press("ArrowUp");
    await expectTracker(one, `[Hilde 5] *Bram Alda Hilde ${rest}`);
    await one.page.keyboard.press("ArrowUp");
    await expectTracker(one, `[Hilde 5] *Alda Bram Hilde ${rest}`);
    await row(one, "Bram").dragTo(row(one, "Hilde"));
    await two.reload();
    await two.sidebar("combat");
    await expectTracker([gm, one, two], `[Hilde 5] *Alda Hilde Bram ${rest}`);
  });

  await test.step("a delay lasts one round, and a lost light changes nothing until then", async () => {
    await press(table, one, "End Turn");
    await expect(row(one, "Alda").locator(".lb-grip, .lb-turn-delay")).toHaveCount(0);
    await press(table, one, "Delay Hilde");
    await gm.withToken("Hob", (token) => game.system.api.snuff(token.actor.items.getName("Candle")));
    await expectTracker([gm, two], `[Hilde 5] Alda *Bram Hilde ${rest}`);
    await expect(header(two, "Hob")).toContainText("Light lost");
    await expect(row(two, "Hob").locator(".lb-status")).toHaveText("Dark");
  });

  await press(table, gm, "Next Turn", 7);
  table.dice(1, 6);
  const written = table.writes.length;
  await press(table, one, "End Turn");
  await expectTracker(
    [gm, one, two],
    "[Cultist 6] *Cultist Acolyte [Hilde 1] Alda Hilde Bram [In the dark] Cora Dunn Edda Hob",
  );
  const toTheCombat = table.writes.slice(written).filter(({ type }) => type.startsWith("Combat"));
  expect(
    toTheCombat.map(({ seat }) => seat),
    "the player's turn, then the clock, the round's end and one regrouping",
  ).toEqual(["player1", "gm", "gm", "gm"]);
  expect(await clockOf(gm)).toBe(60);
});

test("an employer orders a hireling's group before the fight, and it holds with the lantern set down and in the next fight", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const [employer, other] = [await joinAtTracker(table, "player1"), await joinAtTracker(table, "player2")];
  await gm.place(
    { name: "Alda", at: [4, 3], owner: "player1" },
    { name: "Bram", at: [3, 4], owner: "player2" },
  );
  const system = { employer: await gm.withToken("Alda", (token) => token.actorId) };
  const worn = { from: "Lantern", system: { lit: true, carried: "worn" } };
  await gm.place({ name: "Linkboy", at: [3, 3], type: "hireling", system, items: [worn] });
  await enlist(gm);
  await expectTracker(employer, "[Linkboy] Linkboy Alda Bram");
  await expect(tracker(other).locator(".lb-grip")).toHaveCount(0);
  await row(employer, "Linkboy").dragTo(row(employer, "Bram"));
  await expectTracker([gm, employer, other], "[Linkboy] Alda Bram Linkboy");

  await press(table, gm, "Begin Combat");
  expect(await gm.lampsOf("Linkboy")).toEqual([]);
  await expectTracker([gm, other], "[Linkboy] *Alda Bram Linkboy");
  await expect(header(other, "Linkboy")).toContainText(/Lantern\s*24 turns/);

  await gm.run(() => game.combat.delete());
  await enlist(gm);
  await press(table, gm, "Begin Combat");
  await expectTracker(other, "[Linkboy] *Alda Bram Linkboy");
});
