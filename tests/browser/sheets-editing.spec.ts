import { expect, test } from "./harness";
import { button } from "./helpers/playing";
import { burning, NO_CANVAS } from "./helpers/set-up";
import { field, row, sheetOf, systemOf } from "./helpers/sheets";

test("rows are dragged into order, and from one way of carrying to another", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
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

test("a fire's stages keep every change, however fast they come", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Camp", at: [5, 5], type: "floor", items: ["Bonfire"] });
  const sheet = await sheetOf(gm, "Camp", "Bonfire");
  const stages = sheet.locator(".lb-stage");
  const stored = () =>
    gm.withToken("Camp", ({ actor }) =>
      actor.items.getName("Bonfire").system.laterStages.map(({ name, duration }) => [name, duration]),
    );

  // In one task, so that none of the three is stored before the next is made.
  await stages.first().evaluate((stage) => {
    const [name, turns] = stage.querySelectorAll("input");
    for (const [input, value] of [
      [name, "Embers"],
      [turns, "2"],
    ] as const) {
      input.value = value;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }
    stage.parentElement.querySelector<HTMLElement>("[data-action=addEntry]").click();
  });
  await expect(stages).toHaveCount(3);
  await button(stages.nth(1), "Delete").click();
  await expect.poll(stored).toEqual([
    ["Embers", 1200],
    [expect.any(String), expect.any(Number)],
  ]);
  await expect(field(stages.last(), "Becomes")).not.toHaveValue("Small fire");
});

test("the picture is picked by those who may browse files", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], owner: "player1" });
  const sheet = await sheetOf(player, "Ash");
  await button(sheet, "Change the picture").click();
  expect((await player.notifications()).at(-1)).toContain("You may not browse files.");

  const path = "systems/lampbearer/icons/torch.svg";
  await button(await sheetOf(gm, "Ash"), "Change the picture").click();
  await gm.page.getByLabel("Path").fill(path);
  await gm.page.keyboard.press("Enter");
  await expect(sheet.locator(".lb-portrait img")).toHaveAttribute("src", path);
});

test("a whole sheet is used by keyboard, and the focus never leaves it", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], items: ["Rations", "Sleep", "Sword", "Torch"] });
  const sheet = await sheetOf(gm, "Ash");
  const { keyboard } = gm.page;
  const use = async (control, { type = "", key = "Enter", step = "Tab" } = {}) => {
    while (!(await control.evaluate((element) => element.matches(":focus")))) {
      await keyboard.press(step);
      expect(await sheet.locator(":focus").count()).toBe(1);
    }
    await keyboard.type(type);
    await keyboard.press(key);
    await table.settle();
    expect(await sheet.locator(":focus").count()).toBe(1);
  };
  const back = { step: "Shift+Tab" };

  await field(sheet, "Name").focus();
  await use(field(sheet, "Hit points"), { type: "3" });
  await use(button(sheet, "Roll Death"), { key: "Shift+Enter" });
  await expect(gm.chat.last()).toContainText("Death");
  await use(button(sheet, "Gear"), back);
  await use(button(row(sheet, "Rations"), "Delete"), { key: "Shift+Enter" });
  await use(button(row(sheet, "Sword"), "Hold"));
  await expect(sheet).toContainText("1 of 2 hands");
  await use(button(sheet, "Spells"), back);
  await use(field(sheet, "Times Sleep is memorised"), { type: "2" });
  await use(button(sheet, "Casting 1 of Sleep is spent"), { ...back, key: "Space" });
  await expect(sheet.locator('.lb-tick[aria-pressed="true"]')).toHaveCount(1);
  await use(button(sheet, "Notes"), back);
  await use(button(sheet, "Edit"));
  await keyboard.type("Owes the guild");
  await use(button(sheet, "Light Torch"));
  await use(button(sheet, "Snuff Torch"));

  expect(await systemOf(gm, "Ash")).toMatchObject({ hp: { value: 3 }, notes: "Owes the guild" });
  await expect(sheet.locator(".lb-things")).not.toContainText("Rations");
});

test("from the hotbar a weapon attacks, a spell is cast and plain gear opens", async ({ table }) => {
  const gm = await table.join("gm", { ...NO_CANVAS, viewport: { width: 1500, height: 950 } });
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
