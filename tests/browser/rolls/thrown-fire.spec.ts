import { expect, test } from "../harness";
import { startCombat, track } from "../helpers/combat";
import { advance, undo } from "../helpers/delve";
import { floorOf, gearOf } from "../helpers/inventory";
import { dialogOf, hpOf, pickSquare, roll, statusesOf } from "../helpers/rolls";
import { burning, foe, wornLantern } from "../helpers/set-up";

test("a firebomb at three burns the first, spares the rest, and burns once more", async ({ table }) => {
  const gm = await table.join("gm");
  await table.join("gm2");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [1, 3], owner: "player1", items: [{ from: "Firebomb", system: { quantity: 2 } }] },
    { name: "Bryn", at: [1, 8], items: [burning("Torch")] },
    foe("One", [9, 3]),
    foe("Two", [9, 4]),
    foe("Three", [10, 4]),
  );
  await startCombat(gm);
  await player.target("One", "Two", "Three");

  await (await player.openHud("Ash")).getByRole("button", { name: "Hurl Firebomb" }).click();
  const dialog = dialogOf(player);
  await expect(dialog.getByRole("alert")).toContainText("needs an open flame");
  await gm.withToken("Bryn", (token) => token.update({ y: 400 }));
  await player.withToken("Ash", (token) => token.update({ x: 200 }));
  await expect(dialog).toContainText("One → Two → Three");
  const card = await roll(table, player, 3, 18, 4);
  await expect(card).toContainText(/One · Needs.*Failure.*Two · Needs.*Success.*One burns.*Spared: Three/s);
  await expect(card).not.toContainText("Three · Needs");
  expect([await hpOf(gm, "One"), await hpOf(gm, "Two"), await hpOf(gm, "Three")]).toEqual([16, 20, 20]);
  expect(await gearOf(gm, "Ash")).toEqual(["1 Firebomb packed"]);
  expect(await player.glowOf("Burning oil")).toMatchObject({ bright: 40 });
  expect((await player.lightOf("Three")).exposure).toBe("illuminated");

  await track(gm, "nextRound");
  expect([await statusesOf(gm, "One"), await floorOf(gm)]).toEqual([["burning"], ["Burning oil"]]);
  table.dice(4, 2);
  await advance(gm, 1);
  expect([await hpOf(gm, "One"), await statusesOf(gm, "One"), await floorOf(gm)]).toEqual([14, [], []]);
  await undo(gm);
  expect([await statusesOf(gm, "One"), await floorOf(gm)]).toEqual([["burning"], ["Burning oil"]]);
  table.dice(5);
  await track(gm, "nextRound");
  await track(gm, "previousRound");
  await track(gm, "nextRound");
  expect([await hpOf(gm, "One"), await statusesOf(gm, "One"), await floorOf(gm)]).toEqual([11, [], []]);
  expect((await player.lightOf("Three")).exposure).toBe("dark");
});

test("a lantern thrown at a square outside a fight burns by the clock, and needs a GM", async ({ table }) => {
  let gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [2, 3], owner: "player1", items: [wornLantern({ carried: "held" })] },
    foe("Lurker", [8, 3], { token: { hidden: true } }),
  );
  await gm.leave();
  await (await player.openHud("Ash")).getByRole("button", { name: "Hurl Lantern" }).click();
  const dialog = dialogOf(player);
  await pickSquare(player, [8, 3]);
  await dialog.getByRole("button", { name: "Throw" }).click();
  await expect.poll(() => player.notifications()).toContain("That needs a GM, and none is online.");
  expect(await gearOf(player, "Ash")).toEqual(["1 Lantern held"]);

  gm = await table.join("gm");
  await expect(await roll(table, player, 2, 3)).toContainText("It bursts 30 ft east.");
  expect([await hpOf(gm, "Lurker"), await gearOf(gm, "Ash")]).toEqual([17, []]);
  table.dice(6);
  await gm.run(() => game.time.advance(600));
  expect([await hpOf(gm, "Lurker"), await floorOf(gm)]).toEqual([11, []]);
  await expect(player.chat).toHaveCount(1);
  await expect(player.chat).not.toContainText(/Lurker|something|burns/);
});
