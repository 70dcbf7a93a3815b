import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { burning } from "../helpers/set-up";
import { field, sheetOf } from "../helpers/sheets";

test("from the hotbar a weapon attacks, a spell is cast and plain gear opens", async ({ table }) => {
  const gm = await table.join("gm", { viewport: { width: 1500, height: 950 } });
  await gm.place({
    name: "Ash",
    at: [5, 5],
    items: ["Sword", "Rations", burning("Torch"), { from: "Sleep", system: { memorised: 1 } }],
  });
  const sheet = await sheetOf(gm, "Ash");
  const slot = (number) => gm.page.locator(`[data-slot="${number}"]`);
  for (const [number, page, name] of [
    [1, "Character", "Sword"],
    [2, "Spells", "Sleep"],
    [3, "Gear", "Rations"],
  ] as const) {
    await button(sheet, page).click();
    await sheet.locator(".tab.active .lb-row", { hasText: name }).locator("img").dragTo(slot(number));
    await table.settle();
  }
  await gm.closeWindows();

  for (const [number, name] of [
    [1, "Sword"],
    [2, "Sleep"],
  ] as const) {
    await slot(number).click();
    await gm.page.locator(".application.lampbearer .lb-primary").click();
    await expect(gm.chat.last()).toContainText(name);
    await table.settle();
  }
  expect(await gm.withToken("Ash", ({ actor }) => actor.items.getName("Sleep").system.spent)).toBe(1);
  await slot(3).click();
  await expect(field(gm.page.locator(".lb-item-sheet"), "Name")).toHaveValue("Rations");
});

test("a torch dragged to the hotbar lights and snuffs by name", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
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
