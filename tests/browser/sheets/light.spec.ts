import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { enter, field, sheetOf, stat, systemOf } from "../helpers/sheets";

const moveTo = (token, column) => token.update({ x: column * 100 });

test("numbers follow the light and say why, while a half-typed field is left alone", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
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

test("a burning torch edited from 4 turns to 5 has 4 after a reload and a turn", async ({ table }) => {
  const gm = await table.join("gm");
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
