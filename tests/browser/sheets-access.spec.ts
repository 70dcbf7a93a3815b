import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./harness";
import { button, sheetOf } from "./sheet-helpers";

const MARKUP = '<img src=x class="injected"> & "more"';

for (const theme of ["dark", "light"]) {
  test(`every sheet passes axe and keeps names as text, in the ${theme} theme`, async ({ table }) => {
    test.slow();
    const gm = await table.join("gm", { canvas: false, theme });
    const items = [
      ...["Sword", "Chain mail", "Firebomb", "Sleep", "Bonfire"],
      { from: "Lantern", name: MARKUP, system: { quirk: MARKUP, lit: true, carried: "held" } },
    ];
    await gm.place(
      { name: "Ash", at: [5, 5], items, system: { className: MARKUP, ownSkills: [{ name: MARKUP }] } },
      { name: MARKUP, at: [25, 5], type: "hireling" },
      { name: "Ghoul", at: [6, 5], from: "Ghoul" },
      { name: "Heap", at: [9, 9], type: "floor", items: ["Torch", "Rations"] },
    );
    const check = async (what: string) => {
      await table.settle();
      const { violations } = await new AxeBuilder({ page: gm.page })
        .options({ preload: false })
        .include(".lb-sheet .window-content")
        .analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          what,
        )
        .toEqual([]);
      await expect(gm.page.locator(".injected")).toHaveCount(0);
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
    const itemSheets = ["Sword", "Chain mail", "Firebomb", "Sleep", "Bonfire", MARKUP].map((item) => [
      "Ash",
      item,
    ]);
    for (const [name, item] of [["Ghoul"], ["Heap"], ...itemSheets]) {
      await sheetOf(gm, name, item);
      await check(item ?? name);
      await gm.closeWindows();
    }
  });
}
