import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { field } from "../helpers/sheets";

const LINE =
  "AC 6 [13], HD 1-1 (3hp), Att 1 × weapon (1d6), THAC0 19 [0],\nMV 60’ (20’), SV D14 W15 P16 B17 S18, ML 7";

test("a pasted stat line is shown as understood, becomes a monster, and rolls hit dice per token", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await button(await gm.sidebar("actors"), "Paste a stat line").click();
  const dialog = gm.page.locator(".lb-import");
  const box = dialog.getByLabel("Stat line");

  await box.fill(LINE.replace("60’ (20’)", "<b>fast</b>"));
  await expect(dialog.getByRole("alert")).toContainText("Movement cannot be read from “<b>fast</b>”");
  await expect(button(dialog, "Create monster")).toBeDisabled();
  await box.fill(`Goblin <i>chief</i>: ${LINE}`);
  await expect(dialog.locator("dl")).toContainText("13 ascending, 6 descending");
  await expect(box).toBeFocused();
  await button(dialog, "Create monster").dblclick();

  const sheet = gm.page.locator(".lb-monster-sheet");
  await expect(field(sheet, "Name")).toHaveValue("Goblin <i>chief</i>");
  await expect(field(sheet, "Armour class")).toHaveValue("13");
  await expect(field(sheet, "Movement")).toHaveValue("60");
  await expect(sheet.locator(".lb-attacks")).toContainText("Weapon 1d6");
  await expect(sheet.locator(".lb-prose")).toContainText("Goblin <i>chief</i>");
  expect(await gm.run(() => game.actors.size)).toBe(1);

  table.dice(8, 1);
  for (const x of [100, 200]) {
    await gm.run(async (x) => {
      const scene = game.scenes.current;
      const token = await game.actors.contents[0].getTokenDocument({ x, y: 0 }, { parent: scene });
      await scene.createEmbeddedDocuments("Token", [token]);
    }, x);
  }
  await gm.run(() => {
    const scene = game.scenes.current;
    return scene.createEmbeddedDocuments("Token", [scene.tokens.contents[0].toObject()]);
  });
  const points = await gm.run(() => game.scenes.current.tokens.map(({ actor }) => actor.system.hp.max));
  expect(points, "two rolled, at least 1, and a copy of the first").toEqual([7, 1, 7]);
  await expect(field(sheet, "Hit points")).toHaveValue("3");
});

test("importing a bad stat line, or without permission, says why and creates nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const refusal = (seat, text) =>
    seat.run((text) => game.system.api.importMonster(text).catch(({ message }) => message), text);
  expect(await refusal(gm, "AC 6, ML 7")).toBe("Hit dice: not found. Add it like this: HD 2+1");
  expect(await refusal(gm, LINE.padEnd(20_001, "."))).toBe("That stat block is over the limit of 20 kB.");
  expect(await refusal(gm, "AC 6, HD 1, SV 77")).toBe("system.saves.death cannot be more than 30.");
  expect(await refusal(gm, null)).toBe("There is no stat line to read.");
  expect(await refusal(player, LINE)).toBe("You may not create actors.");
  expect(await gm.run(() => game.actors.size)).toBe(0);
});
