import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { enter, field, sheetOf } from "../helpers/sheets";

test("spells are ticked off and regained, but for a continual light until it is dispelled", async ({
  table,
}) => {
  const gm = await table.join("gm");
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
