import { expect, test } from "../harness";
import { itemField, floorOf, itemsOf } from "../helpers/inventory";
import { useHud } from "../helpers/lamps";
import { setLevel } from "../helpers/light";
import { lastCard, linesOf, pickSquare, roll, use, useAtOnce } from "../helpers/rolls";
import { burning, foe, stack } from "../helpers/set-up";

test("a thrown dagger lies where it came down until it is picked up, and a swung one stays in hand", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [2, 3], owner: "player1", items: [stack("Dagger", 2)] },
    foe("Rat", [3, 3]),
    foe("Orc", [7, 3]),
  );
  await setLevel(gm, "normal");
  const attack = async (target: string) => {
    await player.target(target);
    const dialog = await use(player, "Ash", "Dagger");
    if (target === "Rat") await expect(dialog).toContainText("Attacking takes Dagger in hand");
    await roll(table, player, 2);
    return itemsOf(gm, "Ash");
  };
  expect([await attack("Rat"), await floorOf(gm)]).toEqual([["2 Dagger"], []]);
  expect([await attack("Orc"), await floorOf(gm)]).toEqual([["1 Dagger"], ["Dagger"]]);
  expect(await gm.withToken("Dagger", ({ _source }) => [_source.x, _source.y])).toEqual([700, 300]);

  await player.dragToken("Ash", [6, 3]);
  await useHud(player, "Ash", "Pick up Dagger");
  expect([await itemsOf(gm, "Ash"), await floorOf(gm)]).toEqual([["2 Dagger"], []]);

  await gm.leave();
  await player.withToken("Ash", (token) => token.update({ x: 200 }));
  expect(await useAtOnce(player, "Ash", "Dagger")).toBe("That needs a GM, and none is online.");
  expect(await itemsOf(player, "Ash")).toEqual(["2 Dagger"]);
});

test("light limits a bow, a blind shot finds whoever is in line, and arrows run out", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    {
      name: "Ash",
      at: [1, 3],
      owner: "player1",
      items: ["Short bow", { from: "Arrows", system: { quantity: 3 } }],
    },
    { name: "Bryn", at: [1, 4], items: [burning("Torch")] },
    foe("Near", [9, 3]),
    foe("Lurker", [11, 3], { token: { hidden: true } }),
    foe("Far", [23, 3]),
    foe("Walled", [27, 3]),
  );
  await gm.run(() => game.scenes.current.createEmbeddedDocuments("Wall", [{ c: [2500, 0, 2500, 900] }]));
  await player.target("Far");

  await test.step("in daylight it reaches its full range", async () => {
    await setLevel(gm, "normal");
    table.dice(5);
    await use(player, "Ash", "Short bow", { shift: true });
    await expect(linesOf(lastCard(player))).toHaveText(["5 on 1d20", "−1 Long range"]);
    await expect(lastCard(player)).toContainText(/Against Far.*Miss/s);
  });

  await setLevel(gm, "pitch");
  const dialog = await use(player, "Ash", "Short bow", { shift: true });
  await expect(dialog).toContainText("A target in the dark can be aimed at only within 10 ft.");
  await expect(dialog.getByRole("button", { name: "Shoot blind" })).toBeVisible();
  const card = await roll(table, player, 1, 18, 3);
  await expect(card).toContainText("The blind shot flies at Near.");
  await expect(linesOf(card)).toHaveText(["18 on 1d20", "−1 Long range", "−4 Blind shot", "3 on 1d6"]);
  await expect(lastCard(gm)).toContainText(/Hidden, and in the way.*Against Lurker.*Hit/s);
  await expect(player.chat.filter({ hasText: /Lurker|something/ })).toHaveCount(0);

  await use(player, "Ash", "Short bow");
  await pickSquare(player, [1, 0]);
  await expect(await roll(table, player, 12, 2)).toContainText("flies past the square 15 ft north");
  expect(await itemField(gm, "Ash", "Arrows", "quantity")).toBe(0);
  await use(player, "Ash", "Short bow");
  await expect(dialog.getByRole("alert")).toHaveText("Out of ammunition: Arrows.");
});
