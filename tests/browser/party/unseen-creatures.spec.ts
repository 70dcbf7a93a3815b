import { expect, test, type Seat } from "../harness";
import { button, click } from "../helpers/clicks";
import { enlist, row, track } from "../helpers/combat";
import { advance, openPanel, whispers } from "../helpers/delve";
import { gearOf } from "../helpers/inventory";
import { addToScene, turnOnVision } from "../helpers/light";
import { aimAt, hpOf, lastCard, openRoll, pickSquare, roll, useAtOnce } from "../helpers/rolls";
import { burning, foe, stack } from "../helpers/set-up";
import { sheetOf } from "../helpers/sheets";

const ARCHER = {
  name: "Ash",
  at: [2, 3],
  owner: "player1",
  items: ["Short bow", stack("Arrows", 9), "Firebomb"],
};
const chatOf = (seat: Seat) => seat.page.locator(".chat-log");

test("what no player's token can see is never named, and a miss does not find it", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    ARCHER,
    { name: "Bryn", at: [2, 4], owner: "player1", items: [burning("Candle")] },
    // Friendly, but no player sees through its eyes.
    { name: "Prisoner", at: [12, 6], system: { sight: "darkSeeing" } },
    foe("Ghoul", [4, 3], { items: ["Sword"] }),
  );
  await turnOnVision(gm);
  const moveGhoul = (x: number, y: number) =>
    gm.withToken("Ghoul", (token, to) => token.update(to), { x, y });

  await test.step("a target that slips into the dark is lost", async () => {
    await aimAt(player, "Ghoul");
    const dialog = await openRoll(player, "Ash", "Short bow");
    await expect(dialog).toContainText("Ghoul, 10 ft away");
    await moveGhoul(1100, 300);
    await expect(dialog).toContainText("No target");
    await player.closeWindows();
    await aimAt(gm, "Ghoul");
    await expect(await openRoll(gm, "Ash", "Short bow")).toContainText("Ghoul, 45 ft away");
    await gm.closeWindows();
  });

  const shoot = async (...faces: number[]) => {
    await openRoll(player, "Ash", "Short bow");
    await pickSquare(player, [8, 3]);
    return (await roll(table, player, ...faces)).innerText();
  };
  const missed = await shoot(5, 3);
  await expect(lastCard(gm)).toContainText(/Unseen by the players.*Against Ghoul.*AC 10\s+Miss/s);
  await moveGhoul(1100, 900);
  expect(missed).toBe(await shoot(5, 3));
  await moveGhoul(1100, 300);

  const hit = await shoot(19, 3);
  expect(hit).toMatch(/Against something\s+Hit/);
  expect(hit).not.toContain("AC");
  await click(table, button(lastCard(player), "Apply"));
  expect(await player.notifications()).toContain("Applied 3 damage to something.");
  expect(await hpOf(gm, "Ghoul")).toBe(17);

  await aimAt(gm);
  await useAtOnce(gm, "Ghoul", "Sword");
  await (await openRoll(gm, "Ghoul", "Sword")).getByLabel("Shown to").selectOption({ label: "Everyone" });
  await roll(table, gm);
  await expect(lastCard(player)).toContainText("Something stirs");

  await openRoll(player, "Ash", "Firebomb");
  await pickSquare(player, [11, 3]);
  await roll(table, player, 1, 2);
  expect(await hpOf(gm, "Ghoul")).toBe(15);
  await expect(chatOf(player)).not.toContainText(/Ghoul|Sword/);

  await test.step("without token vision it has a name, but a blind shot still gives no AC", async () => {
    await gm.withToken("Burning oil", (token) => token.delete());
    await gm.run(() => game.scenes.current.update({ tokenVision: false }));
    expect(await shoot(19, 3)).toMatch(/Against Ghoul\s+Hit/);
  });
});

test("the tracker, the cards and the Delve panel tell nothing of the unseen", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const secret = { disposition: -2 };
  await gm.place(
    { name: "Ash", at: [9, 3], owner: "player1", items: [burning("Torch"), burning("Lantern")] },
    foe("Cultist", [20, 3], { items: [burning("Candle")] }),
    foe("Thief", [10, 3], { system: { sight: "ordinary" } }),
    foe("Stranger", [2, 8], { token: secret, items: [burning("Torch")] }),
    foe("Rat", [2, 2]),
  );
  await gm.withToken("Ash", async (token) => {
    await game.system.api.setDown(token.actor.items.getName("Lantern"));
    await token.update({ x: 200 });
  });
  const panel = await openPanel(player);
  const lantern = panel.locator(".lb-delve-light", { hasText: "On the floor" });
  await expect(lantern).toContainText("someone");
  await addToScene(gm, "Wall", { c: [600, 0, 600, 2000] });
  await turnOnVision(gm);
  await expect(lantern, "a lamp left behind a wall is no spy").not.toContainText("someone");
  await player.closeWindows();

  await enlist(gm, "Ash", "Cultist", "Stranger", "Rat");
  await track(gm, "startCombat");
  await player.sidebar("combat");
  await expect(row(player, "Rat").locator(".lb-status")).toHaveCount(1);
  for (const name of ["Cultist", "Stranger"])
    await expect(row(player, name).locator(".lb-status")).toHaveCount(0);
  await expect(player.page.locator("#combat .lb-group", { hasText: /Cultist|Stranger|Candle/ })).toHaveCount(
    0,
  );
  await expect(row(player, "Cultist"), "behind the wall").toHaveCount(0);
  await gm.withToken("Cultist", (token) => token.update({ x: 400 }));
  await expect(row(player, "Cultist"), "in sight").toHaveCount(1);
  await gm.withToken("Cultist", (token) => token.update({ x: 2000 }));
  await expect(row(player, "Cultist")).toHaveCount(0);

  for (const name of ["Cultist", "Stranger"])
    await gm.withToken(name, ({ actor }) => actor.update({ "system.hp.value": 0 }));
  await expect(chatOf(gm)).toContainText(/Cultist falls.*Stranger falls/s);
  await expect(chatOf(player)).not.toContainText(/Cultist|Stranger|falls/);

  await track(gm, "endCombat");
  table.diceLeft.splice(0, Infinity, 1);
  await advance(gm, 1);
  await expect(whispers(gm).last()).toContainText("Exploration die 1");
  const open = await player.run(() => game.messages.filter(({ whisper }) => whisper.length === 0));
  expect(JSON.stringify(open), "nor do the flags").not.toContain("Exploration die");
});

test("the HUD, the surprise card and Give name the unseen to the GM alone", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  const dagger = { from: "Dagger", system: { carried: "held" } };
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Candle")] },
    foe("Ogre", [4, 3]),
    foe("Stranger", [3, 4], { token: { disposition: -2 } }),
    foe("Phantom", [2, 3]),
    { name: "Bandit", at: [20, 3], items: [dagger, "Chalk"], token: { disposition: -1 } },
    foe("Wolf", [21, 3]),
  );
  await turnOnVision(gm);
  await gm.withToken("Phantom", ({ actor }) => actor.toggleStatusEffect("invisible", { active: true }));
  for (const name of ["Ogre", "Stranger", "Phantom"])
    await gm.withToken(name, ({ actor }) => actor.update({ "system.hp.value": 0 }));
  const searches = (await player.openHud("Ash")).getByRole("button", { name: "Search the body" });
  await expect(searches).toHaveText([/Ogre/, /something/]);

  await enlist(gm, "Ash", "Bandit");
  table.dice(...Array(9).fill(1));
  await (await gm.sidebar("combat")).locator('[data-lb-control="surprise"]').click();
  await gm.page.locator('.dialog [name="door"]').check();
  await click(table, gm.page.locator('.dialog [data-action="ok"]'));
  await expect(chatOf(gm)).toContainText(/Bandit.*Dagger/);
  await expect(chatOf(player)).not.toContainText(/Bandit|Dagger/);

  const sheet = await sheetOf(gm, "Bandit");
  await button(sheet, "Gear").click();
  await sheet.locator('[data-action="give"]').first().click();
  await expect(gm.page.locator(".lb-give option")).toContainText(["Wolf"]);
});

test("a lamp set down in hiding is revealed with its bearer, and a player is told what a lamp displaces", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const held = (name: string, type: string) => ({ name, type, system: { hands: 1, carried: "held" } });
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [held("Sword", "weapon"), held("Shield", "armor")] },
    { name: "Spy", at: [4, 3], items: [burning("Torch")], token: { hidden: true } },
    { name: "Scout", at: [20, 3], items: [burning("Candle")] },
  );
  await enlist(gm, "Scout");
  await gm.run(() => game.combats.contents[0].combatants.contents[0].update({ hidden: true }));
  for (const name of ["Spy", "Scout"])
    await gm.withToken(name, ({ actor }) => game.system.api.setDown(actor.items.contents[0]));
  const isHidden = (name: string) => gm.withToken(name, ({ hidden }) => hidden);
  expect([await isHidden("Torch"), (await player.lightOf("Ash")).status]).toEqual([true, "dark"]);

  await gm.withToken("Spy", (token) => token.update({ hidden: false }));
  await gm.run(() => game.combats.contents[0].combatants.contents[0].update({ hidden: false }));
  expect([await isHidden("Torch"), await isHidden("Candle")]).toEqual([false, false]);
  expect((await player.lightOf("Ash")).exposure).toBe("illuminated");

  const pickUp = (seat: Seat) =>
    seat.withToken("Ash", (token) =>
      game.system.api.pickUp(token, token.parent.tokens.getName("Torch").actor.items.contents[0]),
    );
  const told = "Ash puts away Shield to free a hand.";
  await pickUp(player);
  expect(await gearOf(gm, "Ash")).toEqual(["1 Sword held", "1 Shield packed", "1 Torch held"]);
  expect([await player.notifications(), await gm.notifications()]).toEqual([[told], []]);

  await player.withToken("Ash", async ({ actor }) => {
    await game.system.api.setDown(actor.items.getName("Torch"));
    await actor.items.getName("Shield").update({ "system.carried": "held" });
  });
  await gm.withToken("Spy", (token) =>
    game.system.api.pickUp(token, token.parent.tokens.getName("Torch").actor.items.contents[0]),
  );
  const sheet = await sheetOf(gm, "Spy");
  await button(sheet, "Gear").click();
  await sheet.locator('[data-action="give"]').click();
  await gm.page.locator(".lb-give select").selectOption({ label: "Ash" });
  await click(table, gm.page.locator('.dialog [data-action="ok"]'));
  await expect.poll(() => player.notifications()).toEqual([told, told]);
});
