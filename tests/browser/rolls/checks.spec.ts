import { expect, test } from "../harness";
import { violationsIn } from "../helpers/axe";
import { dialogOf, lastCard, linesOf, roll, use } from "../helpers/rolls";
import { burning, foe } from "../helpers/set-up";

test("reaction takes the targeted speaker's Charisma, and only a hireling's morale suffers in the dark", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.place(
    { name: "Ash", at: [2, 3], system: { abilities: { charisma: 13 } } },
    { name: "Porter", at: [3, 3], type: "hireling" },
    foe("Bandit", [7, 3], { system: { sight: "ordinary" } }),
  );
  await use(gm, "Bandit", "reaction:");
  await expect(await roll(table, gm, 5, 6)).toContainText("Indifferent");
  await gm.target("Ash");
  await use(gm, "Bandit", "reaction:");
  const swayed = await roll(table, gm, 5, 6);
  await expect(linesOf(swayed)).toHaveText(["11 on 2d6", "+1 Charisma"]);
  await expect(swayed).toContainText("Friendly");

  await use(gm, "Bandit", "morale:");
  await expect(await roll(table, gm, 3, 4)).toContainText(/Needs 7 or less.*Success/s);
  await use(gm, "Porter", "morale:");
  await expect(dialogOf(gm)).toContainText("Dark");
  await expect(await roll(table, gm, 3, 3)).toContainText(/Needs 5 or less.*Failure/s);
});

test("one dialog serves saves, checks and skills, by the light of the moment", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Bryn", at: [8, 3], owner: "player1", system: { abilities: { dexterity: 12 } } },
    { name: "Pell", at: [3, 8], owner: "player1", type: "hireling" },
  );

  const dialog = await use(player, "Bryn", "save:wands");
  await expect(dialog.getByRole("status")).toHaveText("1d20 - 2 · Needs 15 or more");
  expect(await violationsIn(player, ".lb-roll-dialog")).toEqual([]);
  await dialog.getByLabel("Dim").uncheck();
  await expect(dialog.getByRole("status")).toHaveText("1d20 · Needs 15 or more");
  await dialog.getByLabel("Situational").fill("1.5");
  await dialog.getByRole("button", { name: "Roll" }).click();
  await expect(dialog).toBeVisible();
  await dialog.getByLabel("Situational").fill("3");
  const save = await roll(table, player, 12);
  await expect(linesOf(save)).toHaveText(["12 on 1d20", "+3 Situational"]);
  await expect(save).toContainText("Success");

  table.dice(11);
  await use(player, "Bryn", "ability:dexterity", { shift: true });
  await expect(linesOf(lastCard(player))).toHaveText(["12 Dexterity", "−2 Dim"]);
  await expect(lastCard(player)).toContainText(/Needs 10 or less.*Rolled 11\s+Failure/s);

  table.dice(3, 3);
  await use(player, "Pell", "loyalty:", { shift: true });
  await expect(lastCard(player)).toContainText(/Loyalty check.*Needs 5 or less.*Failure/s);

  await use(player, "Bryn", "skill:search");
  await expect(dialog.getByRole("status")).toHaveText("1 in 12");
  await player.withToken("Bryn", (token) => token.update({ x: 1500 }));
  await expect(dialog.getByRole("alert")).toContainText("Search is impossible in the dark");
  await expect(dialog.getByRole("button", { name: "Roll" })).toBeDisabled();
  await expect(dialog.getByLabel("Overrule")).toHaveCount(0);
  await player.closeWindows();

  await test.step("a roll made before the walk is drawn takes the dark penalty", async () => {
    await use(player, "Pell", "save:death");
    table.dice(10);
    const drawnAt = await player.withToken("Pell", async (token) => {
      await token.update({ y: 2000 });
      document.querySelector<HTMLElement>('.lb-roll-dialog [type="submit"]')!.click();
      return token.y;
    });
    expect(drawnAt).toBeLessThan(2000);
    await expect(linesOf(lastCard(player))).toHaveText(["10 on 1d20", "−4 Dark"]);
  });

  await test.step("an actor with no token picks a status", async () => {
    await gm.withToken("Bryn", (token) => token.delete());
    await player.run(async () => void (await game.actors.getName("Bryn").sheet.render({ force: true })));
    await player.page.locator('[data-kind="save"][data-key="death"]').click();
    await expect(dialog.getByRole("status")).toHaveText("1d20 · Needs 14 or more");
    await dialog.getByLabel("Light").selectOption("dark");
    await expect(linesOf(await roll(table, player, 9))).toHaveText(["9 on 1d20", "−4 Dark"]);
  });
});
