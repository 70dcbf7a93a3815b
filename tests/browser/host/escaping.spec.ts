import type { Locator } from "@playwright/test";
import { expect, test, type Seat } from "../harness";
import { button } from "../helpers/clicks";
import { enlist } from "../helpers/combat";
import { advance, openPanel } from "../helpers/delve";
import { openPrepareScene } from "../helpers/light";
import { roll, use } from "../helpers/rolls";
import { burning, foe } from "../helpers/set-up";
import { field, sheetOf } from "../helpers/sheets";

const MARKUP = '<b data-markup>x</b> & "q" {name} @UUID[x] [[1d6]] $&';
const marked = (name: string) => `${name} ${MARKUP}`;
const [ASH, BRYN, OGRE] = ["Ash", "Bryn", "Ogre"].map(marked);
const named = (from: string, item = { from }) => ({ ...item, name: marked(from) });

/** Each of these shows with its markup, and nothing on the page has been, or would be, read as HTML. */
async function expectLiteral(where: Locator, ...names: string[]) {
  for (const name of names) await expect.soft(where).toContainText(marked(name));
  const asHtml =
    '[data-markup], .content-link, .inline-roll, .lampbearer [data-tooltip*="<"], [data-tooltip-html]';
  await expect.soft(where.page().locator(asHtml)).toHaveCount(0);
}

const log = ({ page }: Seat) => page.locator(".chat-log");

test("markup in names stays text on sheets, dialogs, cards, the map, the tracker and the panel", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    {
      name: ASH,
      at: [5, 3],
      owner: "player1",
      system: { className: marked("Thief"), ownSkills: [{ name: marked("Lore"), pips: 2 }] },
      items: [
        named("Torch", burning("Torch", { quirk: marked("Smoky") })),
        named("Sword"),
        named("Firebomb"),
        named("Sleep"),
      ],
    },
    { name: BRYN, at: [5, 4], owner: "player1", type: "hireling", items: [named("Chalk"), "Torch"] },
    foe(OGRE, [6, 3], { items: [named("Candle", burning("Candle"))] }),
  );

  const sheet = await sheetOf(player, ASH);
  await expectLiteral(sheet, "Ash", "Bryn", "Torch", "Smoky", "Sword", "Sleep");
  await expect(field(sheet, "Class")).toHaveValue(marked("Thief"));
  await sheet.locator('[data-action="tab"][data-tab="gear"]').click();
  const sword = sheet.locator(".lb-thing", { hasText: "Sword" });
  for (const action of ["give", "deleteItem"]) {
    await sword.hover();
    await sword.locator(`[data-action="${action}"]`).click();
    await expectLiteral(player.page.locator(".dialog"), "Sword");
    await player.page.locator('.dialog [data-action="close"]').click();
  }
  await expectLiteral(await sheetOf(player, ASH, marked("Torch")), "Torch", "Smoky");
  await player.closeWindows();

  await player.hover(BRYN);
  await expectLiteral(player.page.locator(".lb-reason"), "Ash");
  await player.withToken(BRYN, ({ actor }) => game.system.api.setDown(actor.items.contents[0]));
  await expectLiteral(await player.openHud(BRYN), "Ash", "Chalk");
  await player.page.keyboard.press("Escape");
  await expectLiteral(await sheetOf(gm, marked("Chalk")), "Chalk", "Bryn");
  await gm.closeWindows();

  await player.target(OGRE);
  await expectLiteral(await use(player, ASH, "Sword"), "Ash", "Sword", "Ogre");
  await button(await roll(table, player, 19, 4), "Apply").click();
  await expectLiteral(player.page.locator("#notifications"), "Ogre");
  await use(player, ASH, "skill:row0", { shift: true });
  await expectLiteral(log(player), "Ash", "Sword", "Ogre", "Lore");

  await player.withToken(ASH, async ({ actor }) => {
    const { uuid } = actor.items.find(({ type }) => type === "spell");
    Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, 1);
  });
  await player.page.locator('#hotbar [data-slot="1"]').click();
  await expectLiteral(player.page.locator(".lb-roll-dialog"), "Sleep");
  await player.closeWindows();

  await enlist(gm, ASH, BRYN, OGRE);
  table.dice(5, 2);
  await gm.run(() => game.combats.contents[0].startCombat());
  const tracker = await player.sidebar("combat");
  await expectLiteral(tracker, "Ash", "Torch", "Ogre", "Candle");
  await tracker.locator(".combatant", { hasText: "Bryn" }).locator(".lb-status").hover();
  await expectLiteral(player.tooltip, "Ash");
  await player.sidebar("chat");
  await expectLiteral(player.chat.locator(".lb-initiative-card"), "Ash", "Ogre");
  await expectLiteral(await openPanel(player), "Ash", "Bryn", "Torch");

  await gm.run(async (name) => {
    const { id } = await RollTable.create({ name, formula: "1d1", results: [{ name, range: [1, 1] }] });
    await game.settings.set("lampbearer", "explorationTable", id);
    await game.combats.contents[0].delete();
  }, marked("Bats"));
  await advance(gm, 5);
  await expectLiteral(gm.chat.last(), "Bats");
  await expectLiteral(gm.chat.nth(-2), "Ash", "Torch");

  await player.closeWindows();
  await player.withToken(BRYN, ({ actor }) => game.system.api.light(actor.items.getName("Torch")));
  await use(player, ASH, "Firebomb", { shift: true, tab: "gear" });
  await expectLiteral(player.chat.last(), "Firebomb", "Ogre");
  await gm.withToken(OGRE, ({ actor }) => actor.update({ "system.hp.value": 0 }));
  table.dice(20);
  await (await player.openHud(ASH)).getByRole("button", { name: /^Search/ }).click();
  await expectLiteral(player.chat.locator(".lb-found"), "Ogre");
});

test("markup stays text in a pasted stat line, a scene's name and a cave's seed", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm", { canvas: true });
  await button(await gm.sidebar("actors"), "Paste a stat line").click();
  const dialog = gm.page.locator(".lb-import");
  await dialog
    .getByLabel("Stat line")
    .fill(`Ogre: AC 5, HD 4, Att 1 × club (1d10), ML 10\n\n${marked("Note")}`);
  await dialog.locator('[name="name"]').fill(OGRE);
  await button(dialog, "Create monster").click();
  await expectLiteral(gm.page.locator(".lb-monster-sheet"), "Ogre", "Note");
  await gm.closeWindows();

  await gm.place({ name: ASH, at: [5, 3], token: { actorLink: false } });
  await gm.run((name) => game.scenes.current.update({ name }), marked("Crypt"));
  await (await gm.openHud(ASH)).getByRole("button", { name: /^Pin/ }).click();
  await expectLiteral(gm.page.locator(".dialog"), "Ash");
  await gm.closeWindows();
  await openPrepareScene(gm);
  await expectLiteral(gm.page.locator(".lb-prepare"), "Crypt", "Ash");

  const journal = await gm.run(async (seed) => {
    const { journal } = await game.system.api.generateCaves({ seed, size: 48 });
    return (await journal.sheet.render({ force: true })).id;
  }, marked("Seed"));
  await expectLiteral(gm.page.locator(`[id="${journal}"]`), "Seed");
});
