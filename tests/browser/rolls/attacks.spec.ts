import { expect, test } from "../harness";
import { hpOf, lastCard, linesOf, pickSquare, roll, statusesOf, use } from "../helpers/rolls";
import { foe, hp, setOptions } from "../helpers/set-up";

test("a blow in the dark is aimed at a square, may strike a friend, and goes wild under harsh darkness", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [4, 4], owner: "player1", items: ["Sword"] },
    { name: "Bryn", at: [6, 4], owner: "player1", system: hp(8) },
    foe("Ghoul", [5, 4]),
    foe("Rat", [3, 4]),
    foe("Lurker", [4, 3], { token: { hidden: true } }),
  );
  await player.select("Ash");
  const swingAt = async (square, ...faces) => {
    await use(player, "Ash", "Sword");
    await pickSquare(player, square);
    return roll(table, player, ...faces);
  };

  await expect(await swingAt([3, 4], 16, 2)).toContainText(/the square 5 ft west.*Against Rat.*Hit/s);
  expect(await player.run(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Ash"]);

  const overLurker = await (await swingAt([4, 3], 16, 2)).innerText();
  await expect(lastCard(gm)).toContainText("Against Lurker");
  const overNothing = await (await swingAt([4, 5], 16, 2)).innerText();
  expect(overLurker).toBe(overNothing.replace("south", "north"));

  await player.target("Ghoul");
  await use(player, "Ash", "Sword");
  await expect(await roll(table, player, 2, 16, 5)).toContainText(/the blow goes at Bryn.*Hit/s);
  expect(await hpOf(gm, "Bryn")).toBe(8);

  await setOptions(gm, { harsh: true });
  await use(player, "Ash", "Sword");
  const wild = await roll(table, player, 4, 3);
  await expect(wild).toContainText(/Against Ghoul.*Miss.*goes wild and strikes Rat/s);
  await wild.getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => hpOf(gm, "Rat")).toBe(19);
});

test("an attack is judged by the target's own light, and its damage lands once", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  const other = await table.join("player2");
  const bandit = '<img src=x onerror="throw 1">';
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: ["Sword"], system: { abilities: { strength: 13 } } },
    foe(bandit, [4, 3], { system: { ...hp(9), sight: "ordinary", armorClass: { typed: 17 } } }),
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
