import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./harness";
import { foe, hp, hpOf, lastCard, linesOf, roll, setLevel, statusesOf, TORCH, use } from "./helpers/rolls";
import { setOptions } from "./helpers/set-up";

test("one dialog serves saves, checks and skills, by the light of the moment", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [TORCH] },
    { name: "Bryn", at: [8, 3], owner: "player1", system: { abilities: { dexterity: 12 } } },
    { name: "Pell", at: [3, 8], owner: "player1", type: "hireling" },
  );

  const dialog = await use(player, "Bryn", "save:wands");
  await expect(dialog.getByRole("status")).toHaveText("1d20 - 2 · Needs 15 or more");
  expect(
    (
      await new AxeBuilder({ page: player.page })
        .options({ preload: false })
        .include(".lb-roll-dialog")
        .analyze()
    ).violations,
  ).toEqual([]);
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

  await test.step("U4 a roll made before the walk is drawn takes the dark penalty", async () => {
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

test("an attack is judged by the target's own light, and its damage lands once", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  const other = await table.join("player2", { canvas: false });
  const bandit = '<img src=x onerror="throw 1">';
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: ["Sword"], system: { abilities: { strength: 13 } } },
    foe(bandit, [4, 3], { ...hp(9), sight: "ordinary", armorClass: { typed: 17 } }),
  );
  await player.target(bandit);

  const dialog = await use(player, "Ash", "Sword");
  await expect(dialog.getByLabel("Backstab")).toHaveCount(0);
  await dialog.getByLabel("Flank").check();
  const card = await roll(table, player, 14, 4);
  await expect(linesOf(card)).toHaveText([
    ...["14 on 1d20", "+1 Strength", "−4 Dark", "+2 Flank"],
    ...["17 Usual AC", "−4 Dark"],
    ...["4 on 1d8", "+1 Strength"],
  ]);
  await expect(card).toContainText(`Against ${bandit}`);
  await expect(card).toContainText(/AC 13\s+Hit/);
  await expect(lastCard(other).getByRole("button")).toHaveCount(0);

  await card.getByRole("button", { name: "Apply" }).dblclick();
  await lastCard(gm).getByRole("button", { name: "Half" }).click();
  await table.settle();
  expect(await hpOf(gm, bandit)).toBe(4);
  await expect(card.getByText("Damage applied")).toHaveCount(1);
  expect(await player.notifications()).toContain(`This card has already been applied to ${bandit}.`);

  await setOptions(gm, { armorClass: "descending" });
  table.dice(20, 8);
  await use(player, "Ash", "Sword", { shift: true });
  await expect(lastCard(player)).toContainText(/AC 6\s+Hit: natural 20/);
  await lastCard(player).getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => statusesOf(other, bandit)).toEqual(["dead"]);
  await lastCard(player).getByRole("button", { name: "Heal" }).click();
  await expect.poll(() => statusesOf(other, bandit)).toEqual([]);
  expect(await hpOf(gm, bandit)).toBe(9);

  await test.step("a plain roll heals another's creature, and cannot hurt it", async () => {
    await gm.withToken(bandit, ({ actor }) => actor.update({ "system.hp.value": 2 }));
    table.dice(3);
    await player.run(() => new Roll("1d6 + 1").toMessage());
    await player.chat.last().getByRole("button", { name: "Apply" }).click();
    await player.chat.last().getByRole("button", { name: "Heal" }).click();
    await expect.poll(() => hpOf(gm, bandit)).toBe(6);
    expect(await player.notifications()).toContain(`Only the GM can apply this card to ${bandit}.`);
  });

  await test.step("a further blow does not raise one whom the GM marked defeated", async () => {
    await gm.withToken(bandit, ({ actor }) => actor.toggleStatusEffect("dead", { active: true }));
    await gm.withToken(bandit, ({ actor }) => actor.update({ "system.hp.value": 1 }));
    expect(await statusesOf(other, bandit)).toEqual(["dead"]);
  });

  await test.step("with no GM, 0 hp still marks the defeated", async () => {
    await gm.leave();
    await player.withToken("Ash", ({ actor }) => actor.update({ "system.hp.value": 0 }));
    expect(await statusesOf(other, "Ash")).toEqual(["dead"]);
  });
});

test("private rolls and hidden creatures stay unknown", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1", { canvas: false });
  const other = await table.join("player2", { canvas: false });
  await setLevel(gm, "normal");
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1" },
    { ...foe("Lurker", [4, 3], {}, { hidden: true }), items: ["Mace"] },
  );

  await use(gm, "Lurker", "Mace", { shift: true });
  await expect(lastCard(gm)).toContainText("Attack: Mace");
  await expect(player.chat).toHaveCount(0);

  await (await use(gm, "Lurker", "Mace")).getByLabel("Shown to").selectOption("public");
  await roll(table, gm, 12);
  await expect(player.chat).toHaveCount(1);
  expect(await player.chat.innerHTML()).not.toMatch(/Lurker|Mace/);

  await (await use(player, "Ash", "skill:listen")).getByLabel("Shown to").selectOption("blind");
  await roll(table, player, 1);
  await expect(lastCard(gm)).toContainText(/Listen.*Success/s);
  for (const seat of [player, other])
    await expect(seat.chat.filter({ hasText: /Listen|Success/ })).toHaveCount(0);
});
