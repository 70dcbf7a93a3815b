import { expect, test } from "../harness";
import { openPanel, reports, whispers } from "../helpers/delve";
import { burning } from "../helpers/set-up";

test("the panel lists every light of the party, all of them burn, and players see only their side", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1");
  await gm.place(
    {
      name: "<b>Ash</b>",
      at: [5, 5],
      type: "hireling",
      owner: "player1",
      items: [burning("Torch"), "Torch"],
    },
    { name: "Bryn", at: [20, 5], owner: "player3", items: [burning("Torch")] },
    { name: "Cade", at: [20, 15], items: [burning("Lantern"), "Flask of oil"] },
    { name: "Spy", at: [30, 15], items: [burning("Torch")], token: { hidden: true } },
    { name: "Bandit", at: [6, 5], type: "monster", system: { sight: "ordinary" } },
    { name: "Ogre", at: [30, 5], type: "monster", items: [burning("Torch")] },
  );
  await gm.withToken("Cade", (token) => game.system.api.setDown(token.actor.items.getName("Lantern")));
  await gm.page.locator('[data-tool="delve"]').click();
  const [panel, theirs] = [gm.page.locator("#lampbearer-delve"), await openPanel(player)];
  const ash = (within) => within.locator(".lb-delve-light", { hasText: "<b>Ash</b>" });

  await expect(panel.locator(".lb-delve-light")).toHaveCount(4);
  await expect(ash(panel).locator(".lb-delve-place")).toContainText(["<b>Ash</b>", "Bandit", "free"]);
  await expect(ash(theirs).locator(".lb-delve-place")).toContainText(["<b>Ash</b>", "someone", "free"]);
  await expect(theirs.locator(".lb-delve-lamp p")).toContainText(["Ash", "Bryn", "On the floor"]);
  await expect(theirs).not.toContainText(/Spy|Ogre|Bandit|Next turn/);
  await expect(theirs.locator(".lb-delve-forecast")).toContainText("The last light dies in 9 hours.");

  table.writes.splice(0);
  await panel.getByRole("button", { name: "Next turn" }).click();
  await expect(theirs.locator(".lb-gauge")).toHaveText(["5 turns", "5 turns", "23 turns"]);
  await expect(theirs.locator(".lb-delve-clock")).toContainText(/Turn 1\s+10 min underground/);
  expect(table.writes.filter(({ type }) => type === "Item")).toEqual([]);

  await ash(panel).getByRole("button", { name: "Take a turn of fuel" }).click();
  await expect(ash(theirs).locator(".lb-gauge")).toHaveText("4 turns");
  await ash(panel).getByRole("button", { name: "Add a turn of fuel" }).dblclick();
  await expect(ash(theirs).locator(".lb-gauge")).toHaveText("6 turns");

  table.dice(2, 3, 1, 6);
  await panel.getByRole("button", { name: "Gust" }).click();
  await expect(reports(player).last().locator("li p")).toHaveText([
    "<b>Ash</b>'s torch blows out.",
    "Bryn's torch stays lit.",
    "Lantern on the floor stays lit.",
  ]);
  await expect(whispers(gm).last()).toContainText("Spy's torch blows out.");
  await expect(theirs.locator('[data-unlit="dark"]')).toContainText("<b>Ash</b>");
});
