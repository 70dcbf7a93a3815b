import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { itemsOf } from "../helpers/inventory";
import { enter, field, row, sheetOf, stat } from "../helpers/sheets";

test("rows are dragged into order, and from one way of carrying to another", async ({ table }) => {
  const gm = await table.join("gm");
  const mail = { from: "Chain mail", system: { carried: "worn" } };
  await gm.place({ name: "Ash", at: [5, 5], items: ["Rations", "Sword", "Torch", mail] });
  const sheet = await sheetOf(gm, "Ash");
  await button(sheet, "Gear").click();
  const list = sheet.locator(".lb-things :is(h2, .lb-row-name)");
  const drag = (name, onto) => row(sheet, name).locator("img").dragTo(row(sheet, onto).locator("img"));

  await drag("Torch", "Rations");
  await expect(list).toHaveText(["Worn", "Chain mail", "Packed", "Torch", "Rations", "Sword"]);
  await drag("Chain mail", "Rations");
  await expect(list).toHaveText(["Packed", "Torch", "Rations", "Chain mail", "Sword"]);
  await expect(field(sheet, "Armour class")).toHaveValue("10");
});

test("gear fills slots, slows the overloaded, and is moved to a porter, never copied", async ({ table }) => {
  const gm = await table.join("gm", { viewport: { width: 1900, height: 900 } });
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
  await expect.poll(() => itemsOf(gm, "Pip")).toEqual(["6 Torch"]);
  await button(row(sheet, "Shield"), "Delete").click({ modifiers: ["Shift"] });
  await expect.poll(() => itemsOf(gm, "Ash")).toEqual(["1 Two-handed sword"]);
});

test("a spell dropped twice has one row, and a campfire goes in no pack", async ({ table }) => {
  const gm = await table.join("gm", { viewport: { width: 1900, height: 900 } });
  await gm.place({ name: "Ash", at: [5, 5] });
  const sheet = await sheetOf(gm, "Ash");
  for (const [pack, name] of [
    ["spells", "Sleep"],
    ["spells", "Sleep"],
    ["gear", "Campfire"],
  ]) {
    const list = await gm.openPack(pack);
    await gm.run(
      (id) => foundry.applications.instances.get(id).setPosition({ left: 1000 }),
      `compendium-${pack}`,
    );
    await list.getByText(name, { exact: true }).dragTo(sheet.locator(".lb-vitals"));
    await table.settle();
  }
  expect(await gm.withToken("Ash", ({ actor }) => actor.items.map(({ name }) => name))).toEqual(["Sleep"]);
  expect(await gm.notifications()).toEqual([
    "Ash already has Sleep. Type in its row how many times it is memorised.",
    "Campfire is a fixed light, and cannot be carried. The GM can drop it on the map.",
  ]);
});
