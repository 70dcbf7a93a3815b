import { expect, test } from "./harness";
import { button } from "./helpers/playing";
import { NO_CANVAS } from "./helpers/set-up";
import { enter, field, row, sheetOf, stacksOf, stat, systemOf } from "./helpers/sheets";

const moveTo = (token, column) => token.update({ x: column * 100 });

test("R4: numbers follow the light and say why, while a half-typed field is left alone", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [{ from: "Torch", system: { quantity: 3 } }] },
    {
      name: "Bryn",
      at: [6, 5],
      owner: "player1",
      system: { armorClass: { natural: 17 } },
      items: ["Rations"],
    },
    { name: "Lurker", at: [5, 7], token: { disposition: -1 } },
  );
  const ash = await sheetOf(player, "Ash");
  await button(ash, "Light Torch").dblclick();
  await table.settle();
  await expect(ash.locator(".lb-gauge")).toHaveText(["6 turns"]);
  await expect(ash.locator(".lb-names").first()).toHaveText("Ash, Bryn, someone");
  await expect(ash.locator(".lb-reserve")).toContainText("12 turns");

  const bryn = await sheetOf(player, "Bryn", undefined, 40);
  const armorClass = stat(bryn, "armorClass.typed");
  await field(bryn, "Keeping with").selectOption({ label: "Ash" });
  await expect.poll(async () => (await systemOf(gm, "Bryn")).with.holder).toMatch(/^Actor\./);
  await field(bryn, "Class").pressSequentially("Thi");
  await gm.withToken("Bryn", moveTo, 10);
  await expect(armorClass.locator(".lb-now")).toHaveText("15");
  await expect(stat(bryn, "saves.death").locator(".lb-now")).toHaveText("16");
  await gm.withToken("Bryn", moveTo, 20);
  await expect(armorClass).toContainText("6 descending");
  await expect(bryn.locator('.lb-skill[data-key="search"]')).toContainText("impossible");
  await expect(bryn.locator(".lb-light-now")).toContainText("No reading");
  await gm.withToken("Bryn", ({ actor }) => actor.update({ "system.hp.value": 2 }));
  await expect(field(bryn, "Hit points")).toHaveValue("2");

  await player.run(() => {
    globalThis.drawn = new Set();
    Hooks.on("renderPersonSheet", (_sheet, _html, _context, { parts }) =>
      parts.forEach((id) => drawn.add(id)),
    );
  });
  await gm.run(() => game.time.advance(600));
  await expect(ash.locator(".lb-gauge")).toHaveText(["5 turns"]);
  const drawn = await player.run(() => [...globalThis.drawn]);
  expect(drawn).toContain("light");
  expect(drawn).not.toContain("gear");

  await expect(field(bryn, "Class")).toBeFocused();
  await player.page.keyboard.type("ef");
  await player.page.keyboard.press("Tab");
  await expect.poll(async () => (await systemOf(gm, "Bryn")).className).toBe("Thief");
  await expect(field(bryn, "Level")).toBeFocused();
  await armorClass.hover();
  await expect(player.tooltip).toHaveText("Unarmoured 17 · Dark −4 → 13");

  table.dice(17);
  await button(bryn, "Roll Death").click({ modifiers: ["Shift"] });
  await expect(player.chat.last()).toContainText("Dark");

  await gm.run(() => game.settings.set("lampbearer", "options", { armorClass: "descending" }));
  await expect(field(bryn, "Armour class")).toHaveValue("2");
  await enter(field(bryn, "Armour class"), "-1");
  await expect(armorClass.locator(".lb-now")).toHaveText("3");
  expect((await systemOf(gm, "Bryn")).armorClass.typed).toBe(20);
  await armorClass.getByRole("button").click();
  await expect(field(bryn, "Armour class")).toHaveValue("2");
});

test("a bad value is refused by name, and the field keeps what it had", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], items: ["Sword"] });
  const sheet = await sheetOf(gm, "Ash");
  const sword = await sheetOf(gm, "Ash", "Sword", 910);
  table.writes.splice(0);
  for (const [within, label, typed, kept, message] of [
    [sheet, "Hit points", "-3", "4", "Hit points cannot be negative."],
    [sheet, "Strength", "<b>lots", "10", "Strength must be a number, and “<b>lots” is not one."],
    [sheet, "Level", "1.5", "1", "Level must be a whole number."],
    [sheet, "XP", "", "0", "XP cannot be blank."],
    [sheet, "Armour class", "-1", "10", "Armour class cannot be negative."],
    [sheet, "Name", " ", "Ash", "Name cannot be blank."],
    [sword, "Damage", "1d8+", "1d8", "Damage must be dice, such as 1d6+1, and “1d8+” is not."],
  ] as const) {
    await enter(field(within, label), typed);
    await expect(field(within, label)).toHaveValue(kept);
    expect((await gm.notifications()).at(-1)).toBe(message);
  }
  expect(table.writes).toEqual([]);

  await button(sheet, "Notes").click();
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await gm.page.keyboard.type("Owes ");
  await gm.withToken("Ash", ({ actor }) => actor.update({ "system.level": 2 }));
  await gm.page.keyboard.type("the guild");
  await button(sheet, "Character").click();
  await expect.poll(async () => (await systemOf(gm, "Ash")).notes).toContain("Owes the guild");

  await enter(field(sheet, "XP"), "1,200");
  await enter(field(sheet, "Attack"), "-1");
  await button(sheet, "Add a skill").click();
  await enter(field(sheet, "Name of the skill"), "Dowsing");
  await enter(field(sheet, "Dowsing"), "3");
  await expect
    .poll(() => systemOf(gm, "Ash"))
    .toMatchObject({ xp: 1200, attackBonus: -1, ownSkills: [{ name: "Dowsing", pips: 3 }] });
});

test("gear fills slots, slows the overloaded, and is moved to a porter, never copied", async ({ table }) => {
  const gm = await table.join("gm", { ...NO_CANVAS, viewport: { width: 1900, height: 900 } });
  await gm.place(
    {
      name: "Ash",
      at: [5, 5],
      system: { abilities: { strength: 5 } },
      items: ["Two-handed sword", "Shield"],
    },
    { name: "Pip", at: [6, 5], type: "hireling" },
  );
  const pack = await gm.openPack("gear");
  await gm.run(() => foundry.applications.instances.get("compendium-gear").setPosition({ left: 1000 }));
  const sheet = await sheetOf(gm, "Ash");
  await button(sheet, "Gear").click();
  const torch = pack.getByText("Torch", { exact: true });
  for (const drops of ["1", "2"]) {
    await torch.dragTo(sheet.locator(".lb-gear-page"));
    await expect(field(sheet, "Number of Torch")).toHaveValue(drops);
  }
  await enter(field(sheet, "Number of Torch"), "6");
  await expect(sheet.locator(".lb-load")).toContainText("Overloaded");
  await expect(stat(sheet, "movement").locator(".lb-now")).toHaveText("60");

  await button(row(sheet, "Two-handed sword"), "Hold").click();
  await expect(sheet).toContainText("2 of 2 hands");
  await button(row(sheet, "Shield"), "Hold").click();
  await expect(sheet).toContainText("1 of 2 hands");
  await expect(field(sheet, "Armour class")).toHaveValue("11");

  await button(row(sheet, "Torch"), "Give").click();
  const dialog = gm.page.locator(".application:has(.lb-give)");
  await dialog.getByLabel("How many").fill("4");
  await dialog.getByRole("button", { name: "Give" }).click();
  await expect(field(sheet, "Number of Torch")).toHaveValue("2");
  const porter = await sheetOf(gm, "Pip", undefined, 920);
  await row(sheet, "Torch").dragTo(porter.locator(".lb-vitals"), { sourcePosition: { x: 10, y: 10 } });
  await expect.poll(() => stacksOf(gm, "Pip")).toEqual(["6 Torch"]);
  await button(row(sheet, "Shield"), "Delete").click({ modifiers: ["Shift"] });
  await expect.poll(() => stacksOf(gm, "Ash")).toEqual(["1 Two-handed sword"]);
});

test("U9: a burning torch edited from 4 turns to 5 has 4 after a reload and a turn", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], items: ["Torch"] });
  const sheet = await sheetOf(gm, "Ash", "Torch");
  await button(sheet, "Light Torch").click();
  await table.settle();
  await gm.run(() => game.time.advance(1200));
  await expect(field(sheet, "Turns left")).toHaveValue("4");
  await enter(field(sheet, "Turns left"), "5");
  await expect(sheet.locator(".lb-gauge")).toHaveText("5 turns");
  await gm.reload();
  await gm.run(() => game.time.advance(600));
  await expect((await sheetOf(gm, "Ash")).locator(".lb-gauge")).toHaveText("4 turns");
});

test("a hireling is run by its employer's player; others see what their permission allows", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1" },
    { name: "Bryn", at: [6, 5], owner: "player2" },
    { name: "Pip", at: [7, 5], type: "hireling", system: { notes: "<p>A spy</p>" }, items: ["Rations"] },
  );
  const owns = () => player.withToken("Pip", ({ actor }) => actor.isOwner);
  const permit = (level) =>
    gm.withToken("Pip", ({ actor }, level) => actor.update({ ownership: { default: level } }), level);
  const terms = await sheetOf(gm, "Pip");

  await expect(stat(terms, "loyalty").locator(".lb-now"), "7 in the dark").toHaveText("5");

  await permit(1);
  const sheet = await sheetOf(player, "Pip");
  await expect(sheet.locator(".window-content")).toHaveText("Pip");
  await permit(2);
  await button(sheet, "Gear").click();
  await expect(field(sheet, "Number of Rations")).toBeDisabled();

  await field(terms, "Employer").selectOption({ label: "Ash" });
  await expect.poll(owns).toBe(true);
  await enter(field(sheet, "Number of Rations"), "2");
  await expect.poll(() => stacksOf(gm, "Pip")).toEqual(["2 Rations"]);
  await field(terms, "Employer").selectOption({ label: "Bryn" });
  await expect.poll(owns).toBe(false);
  await expect(field(sheet, "Number of Rations")).toBeDisabled();
});

test("spells are ticked off and regained, but for a continual light until it is dispelled", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], items: ["Sleep"] });
  await gm.withToken("Ash", async ({ actor }) => {
    const { uuid } = game.packs.get("lampbearer.spells").index.getName("Continual light");
    await actor.createEmbeddedDocuments("Item", [(await fromUuid(uuid)).toObject()]);
  });
  const sheet = await sheetOf(gm, "Ash");
  const spent = sheet.locator('.lb-tick[aria-pressed="true"]');
  await button(sheet, "Spells").click();
  await enter(field(sheet, "Times Sleep is memorised"), "3");
  await enter(field(sheet, "Times Continual light is memorised"), "1");
  await button(sheet, "Casting 2 of Sleep is spent").click();
  await expect(spent).toHaveCount(2);
  await button(sheet, "Cast Continual light").click({ modifiers: ["Shift"] });
  await expect(spent).toHaveCount(3);
  await expect(button(sheet, "Dispel")).toBeVisible();
  await button(sheet, "Regain spent spells").click();
  await expect(spent).toHaveCount(1);
  await button(sheet, "Dispel").click();
  await expect(button(sheet, "Dispel")).toHaveCount(0);
  await button(sheet, "Regain spent spells").click();
  await expect(spent).toHaveCount(0);
});

test("a torch dragged to the hotbar lights and snuffs by name", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  const name = 'Ash\'s "torch"';
  await gm.place({
    name: "Ash",
    at: [5, 5],
    owner: "player1",
    items: [{ from: "Torch", name, system: { quantity: 2 } }],
  });
  const sheet = await sheetOf(player, "Ash");
  const slot = player.page.locator('[data-slot="1"]');
  const burning = async () => (await player.lampsOf("Ash")).filter((lamp) => lamp.burning).length;
  await sheet.locator(".lb-sheet-lamp img").dragTo(slot);
  await table.settle();
  for (const expected of [1, 0, 1]) {
    await slot.click();
    await expect.poll(burning).toBe(expected);
  }
  await gm.withToken("Ash", ({ actor }) => actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]));
  await slot.click();
  await expect.poll(async () => (await player.notifications()).at(-1)).toBe(`Ash has no ${name}.`);
});
