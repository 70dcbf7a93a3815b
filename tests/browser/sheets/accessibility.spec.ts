import { expect, test } from "../harness";
import { violationsIn } from "../helpers/axe";
import { button } from "../helpers/clicks";
import { row, sheetOf } from "../helpers/sheets";

const MARKUP = '<img src=x class="injected"> & "more"';

for (const theme of ["dark", "light"]) {
  test(`every sheet and its dialogs pass axe and keep names as text, in the ${theme} theme`, async ({
    table,
  }) => {
    test.slow();
    const gm = await table.join("gm", { theme });
    const items = [
      ...["Sword", "Chain mail", "Firebomb", "Sleep"],
      { from: "Lantern", name: MARKUP, system: { quirk: MARKUP, lit: true, carried: "held" } },
    ];
    await gm.place(
      { name: "Ash", at: [5, 5], items, system: { className: MARKUP, ownSkills: [{ name: MARKUP }] } },
      { name: MARKUP, at: [25, 5], type: "hireling" },
      { name: "Bryn", at: [5, 6] },
      { name: "Ghoul", at: [6, 5], from: "Ghoul" },
      { name: "Heap", at: [9, 9], type: "floor", items: ["Torch", "Rations", "Bonfire"] },
    );
    const check = async (what: string, seat = gm) => {
      await table.settle();
      const violations = await violationsIn(seat, ".application.lampbearer .window-content");
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          what,
        )
        .toEqual([]);
      await expect(seat.page.locator(".injected")).toHaveCount(0);
    };
    for (const [name, pages] of [
      ["Ash", ["Character", "Gear", "Spells", "Notes"]],
      [MARKUP, ["Character"]],
    ] as const) {
      const sheet = await sheetOf(gm, name);
      for (const page of pages) {
        await button(sheet, page).press("Enter");
        await expect(button(sheet, page)).toHaveAttribute("aria-pressed", "true");
        await check(`${name}: ${page}`);
      }
      await gm.closeWindows();
    }
    const itemSheets = ["Sword", "Chain mail", "Firebomb", "Sleep", MARKUP].map((item) => ["Ash", item]);
    for (const [name, item] of [["Ghoul"], ["Heap"], ["Heap", "Bonfire"], ...itemSheets]) {
      await sheetOf(gm, name, item);
      await check(item ?? name);
      await gm.closeWindows();
    }

    const sheet = await sheetOf(gm, "Ash");
    for (const [page, opener, dialog] of [
      ["Character", button(sheet, "Roll Death"), "input[name=situational]"],
      ["Gear", button(row(sheet, MARKUP), "Give"), ".lb-give"],
    ] as const) {
      await button(sheet, page).press("Enter");
      await opener.press("Enter");
      await expect(gm.page.locator(dialog)).toBeVisible();
    }
    await (await gm.sidebar("actors")).locator(".lb-open-import").press("Enter");
    await gm.page.getByLabel("Stat line").fill(`${MARKUP}: AC 6 [13], HD 1`);
    await check("the dialogs");

    const player = await table.join("player1", { theme });
    for (const level of [1, 2]) {
      await gm.withToken("Ash", ({ actor }, level) => actor.update({ ownership: { default: level } }), level);
      await sheetOf(player, "Ash");
      await sheetOf(player, "Ash", MARKUP, 910);
      await check(`permission level ${level}`, player);
    }
  });
}
