import { BOTH_GENERATIONS, expect, test } from "../harness";
import { answer, button } from "../helpers/clicks";
import { itemsOf } from "../helpers/inventory";
import { enter, field, sheetOf, stat } from "../helpers/sheets";

test(
  "a hireling is run by its employer's player; others see what their permission allows",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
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
    await answer(gm, "Put Pip in the service of Ash?");
    await expect.poll(owns).toBe(true);
    await enter(field(sheet, "Number of Rations"), "2");
    await expect.poll(() => itemsOf(gm, "Pip")).toEqual(["2 Rations"]);
    await field(terms, "Employer").press("ArrowDown");
    await answer(gm, "Put Pip in the service of Bryn?", "No");
    await expect(field(terms, "Employer").locator(":checked")).toHaveText("Ash");
    expect(await owns()).toBe(true);
    await field(terms, "Employer").press("ArrowDown");
    await answer(gm, "Put Pip in the service of Bryn?");
    await expect.poll(owns).toBe(false);
    await expect(field(sheet, "Number of Rations")).toBeDisabled();
  },
);
