import { expect, test } from "../harness";
import { itemField } from "../helpers/inventory";
import { dialogOf, pickSquare, roll, use } from "../helpers/rolls";
import { setOptions } from "../helpers/set-up";

test("in the dark a spell needs a square or the GM's leave and may veer, and a deaf caster may lose it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  const spells = ["Magic missile", "Sleep", "Light"].map((from) => ({ from, system: { memorised: 2 } }));
  await gm.place({ name: "Ash", at: [4, 6], owner: "player1", items: spells });
  const cast = (seat, spell) => use(seat, "Ash", spell, { tab: "spells" });

  await expect((await cast(player, "Magic missile")).getByRole("alert")).toContainText("you are in the dark");
  await player.closeWindows();
  await (await cast(gm, "Magic missile")).getByLabel("Overrule").check();
  await expect(await roll(table, gm)).toContainText("The GM allowed it.");

  await expect((await cast(player, "Sleep")).getByRole("alert")).toContainText("pick a square");
  await pickSquare(player, [4, 2]);
  await expect(await roll(table, player)).toContainText("It goes off 20 ft north.");

  await setOptions(gm, { harsh: true });
  await cast(player, "Sleep");
  await pickSquare(player, [4, 2]);
  await dialogOf(player).getByLabel("Guided by").selectOption("clue2");
  await expect(await roll(table, player, 12)).toContainText(/90° to the right.*20 ft east/s);
  await expect((await cast(player, "Sleep")).getByRole("alert")).toContainText("is spent");
  await player.closeWindows();

  await player.withToken("Ash", ({ actor }) => actor.toggleStatusEffect("deaf", { active: true }));
  await (await cast(player, "Light")).getByLabel("holy word").check();
  await expect(await roll(table, player, 50)).toContainText("the spell is lost");
  expect((await gm.lightOf("Ash")).status).toBe("dark");
  await cast(player, "Light");
  await roll(table, player, 50);
  expect((await gm.lightOf("Ash")).status).toBe("illuminated");
  expect(await itemField(gm, "Ash", "Light", "spent")).toBe(2);
});
