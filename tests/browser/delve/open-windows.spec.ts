import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { openPanel } from "../helpers/delve";
import { addToScene } from "../helpers/light";
import { sheetOf } from "../helpers/sheets";

test("an open sheet follows the pace, and an open HUD follows a door", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1" },
    { name: "Bryn", at: [4, 3], items: ["Chalk"] },
  );
  await gm.withToken("Bryn", ({ actor }) => game.system.api.setDown(actor.items.getName("Chalk")));
  await addToScene(gm, "Wall", { c: [400, 0, 400, 900], door: 1 });

  const stealth = (await sheetOf(player, "Ash")).locator('.lb-skill[data-key="stealth"] .lb-now');
  await expect(stealth).toHaveCount(0);
  await button(await openPanel(gm), "Running").click();
  await expect(stealth).toHaveText(/impossible/i);
  await player.closeWindows();

  const pickUp = button(await player.openHud("Ash"), "Pick up Chalk");
  for (const ds of [1, 0]) {
    await gm.run((ds) => game.scenes.current.walls.contents[0].update({ ds }), ds);
    await expect(pickUp).toHaveCount(ds);
  }
});
