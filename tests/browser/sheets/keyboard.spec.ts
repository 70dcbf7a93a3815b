import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { field, row, sheetOf, systemOf } from "../helpers/sheets";

test("a whole sheet is used by keyboard, and the focus never leaves it", async ({ table }) => {
  const gm = await table.join("gm");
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
  await use(button(sheet, "Save"));
  await use(button(sheet, "Light Torch"));
  await use(button(sheet, "Snuff Torch"));

  expect(await systemOf(gm, "Ash")).toMatchObject({ hp: { value: 3 }, notes: "<p>Owes the guild</p>" });
  await expect(sheet.locator(".lb-things")).not.toContainText("Rations");
});
