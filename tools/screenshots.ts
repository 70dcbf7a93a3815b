import { join } from "node:path";
import { launchBrowser } from "../tests/browser/harness/browser";
import type { Seat } from "../tests/browser/harness/seat";
import { Table } from "../tests/browser/harness/table";
import { ROOT } from "./build/paths";

const PARTY = ["Pip", "Brannoch", "Wren", "Oriel", "Sister Ide", "Tamsin", "Hob"];

const pictureAt = (name: string): { path: string; quality: number } => ({
  path: join(ROOT, "docs/images", `${name}.jpg`),
  quality: 88,
});

/** The south door stands open, and the goblins have come up from their fire. */
async function startCombat(gm: Seat): Promise<void> {
  await gm.run(async (party) => {
    const { tokens, walls } = canvas.scene;
    const { x, y } = tokens.getName("Oriel");
    const distance = (point): number => Math.hypot(point.x - x, point.y - y - 500);
    const nearest = (list, pointOf): unknown[] =>
      list.toSorted((a, b) => distance(pointOf(a)) - distance(pointOf(b)));
    const [door] = nearest(
      walls.filter((wall) => wall.door),
      ({ c }) => ({ x: c[0], y: c[1] }),
    );
    await door.update({ ds: 1 });
    const goblins = nearest(
      tokens.filter(({ name }) => name === "Goblin"),
      (token) => token,
    ).slice(0, 2);
    for (const [index, goblin] of goblins.entries())
      await goblin.update({ x: x + 100 + 100 * index, y: y + 300 });
    await TokenDocument.implementation.createCombatants([
      ...party.map((name) => tokens.getName(name)),
      ...goblins,
    ]);
    await game.combats.contents[0].startCombat();
    canvas.pan({ x: x + 540, y: y + 60, scale: 0.68 });
  }, PARTY);
}

const browser = await launchBrowser();
const table = await Table.open(browser, { world: "demo" });
const gm = await table.join("gm", { canvas: true, picture: true });

for (const follower of ["Sister Ide", "Tamsin", "Hob"]) {
  await (await gm.openHud(follower)).getByRole("button", { name: "Oriel" }).click();
  await gm.page.keyboard.press("Escape");
}
await gm.run(() => game.system.api.advanceTurns(2));
const sheet = await gm.openSheet("Oriel");
await gm.page.mouse.move(0, 0);
await sheet.screenshot(pictureAt("sheet"));
await gm.closeWindows();

await gm.run(() => game.system.api.advanceTurns(3));
await gm.page.keyboard.press("KeyB");
await table.settle();
await gm.page.screenshot(pictureAt("delve"));
await gm.closeWindows();

await startCombat(gm);
await gm.sidebar("combat");
await gm.hover("Tamsin");
await gm.page.screenshot(pictureAt("fight"));

await table.close();
await browser.close();
if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
