import { expect, test } from "../harness";
import { button, click } from "../helpers/clicks";
import { advance, openPanel, reports } from "../helpers/delve";
import { burning, stack, TURN } from "../helpers/set-up";

test("a gust spares what is shuttered or elsewhere, and what it blows out was not doused on purpose", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    { name: "Hob", at: [5, 5], type: "hireling", owner: "player1", items: [burning("Torch")] },
    { name: "Bryn", at: [6, 5], owner: "player2", items: [burning("Lantern", { shuttered: true })] },
    { name: "Absent", at: [25, 5], owner: "player2", items: [burning("Candle")] },
  );
  await gm.withToken("Absent", (token) => token.delete());
  const [panel, theirs] = [await openPanel(gm), await openPanel(player)];
  await click(table, button(panel, "Still"));
  table.dice(1);
  await click(table, button(panel, "Gust"));
  await expect(reports(player).locator("li p")).toHaveText(["Hob's torch blows out."]);
  expect(await gm.lampsOf("Bryn")).toMatchObject([{ burning: true }]);

  await gm.withToken("Bryn", (token) => token.delete());
  await expect(theirs.locator('[data-unlit="dark"]')).toContainText("Hob");
  await expect(theirs).not.toContainText("doused on purpose");
  await advance(gm, 1);
  await expect(reports(player).last()).toContainText("Loyalty: rolled");

  await expect(button(reports(player), "Relight")).toBeVisible();
  await click(table, button(theirs, "Relight"));
  expect(await gm.lampsOf("Hob")).toMatchObject([{ burning: true, secondsLeft: 6 * TURN }]);
  await expect(player.page.getByRole("button", { name: "Relight" })).toHaveCount(0);
});

test("Light another is offered only with a spare at hand, and otherwise the card says who has one", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const dying = burning("Torch", { had: TURN });
  await gm.place(
    { name: "Ash", at: [5, 5], items: [dying] },
    { name: "Oiler", at: [6, 5], items: ["Flask of oil"] },
    { name: "Spy", at: [7, 5], items: ["Torch"], token: { hidden: true } },
  );
  const line = (name: string) =>
    reports(gm)
      .last()
      .locator("li", { hasText: `${name}'s` });
  await advance(gm, 1);
  await expect(line("Ash"), "oil is no use without a lantern").toContainText("Nobody has a spare.");
  await expect(button(line("Ash"), "Light another")).toBeHidden();

  await gm.place(
    { name: "Bryn", at: [5, 6], items: [dying] },
    { name: "Cade", at: [6, 6], items: [dying, "Candle"] },
    { name: "Dunn", at: [7, 6], items: [burning("Lantern"), "Flask of oil"] },
  );
  await advance(gm, 24);
  await expect(line("Bryn")).toContainText("No spare in that pack. Ask Cade, Dunn.");
  await expect(line("Cade")).toContainText("No spare of this kind");
  await expect(line("Dunn"), "full when the turns began").toHaveText(/burnt out\.\s+Light another\s*$/);
  const row = (await openPanel(gm)).locator(".lb-delve-light", { hasText: /^\s*Torch\s*Bryn/ });
  await expect(row).toContainText("Ask Cade, Dunn.");
  await expect(button(row, "Light another")).toHaveCount(0);
  await gm.page.setViewportSize({ width: 1024, height: 700 });
  expect((await row.boundingBox()).height, "in a crowded panel the note takes one line").toBeLessThan(60);

  await gm.withToken("Bryn", ({ actor }) =>
    actor.createEmbeddedDocuments("Item", [game.actors.getName("Spy").items.contents[0].toObject()]),
  );
  await expect(button(row, "Light another")).toBeVisible();
  await expect(line("Bryn").getByText("No spare")).toBeHidden();
  await click(table, button(line("Bryn"), "Light another"));
  expect(await gm.lampsOf("Bryn")).toContainEqual(expect.objectContaining({ burning: true }));
});

test("the forecast keeps the party's oil when its lantern burns out on the floor", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({
    name: "Ash",
    at: [5, 5],
    items: [burning("Lantern", { had: TURN }), stack("Flask of oil", 2)],
  });
  await gm.withToken("Ash", ({ actor }) => game.system.api.setDown(actor.items.getName("Lantern")));
  await advance(gm, 1);
  await expect((await openPanel(gm)).locator(".lb-delve-forecast")).toHaveText(
    "Its spares would last 8 hours.",
  );
});

test("a bearer who lights a fresh torch by hand is no longer offered another", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({
    name: "Ash",
    at: [5, 5],
    items: [burning("Torch", { had: 2 * TURN }), stack("Torch", 3)],
  });
  await advance(gm, 1);
  await openPanel(gm);
  const offers = gm.page.getByRole("button", { name: "Light another" });
  await expect(offers).toHaveCount(2);
  await gm.withToken("Ash", ({ actor }) =>
    game.system.api.light(actor.items.find(({ system }) => !system.lit)),
  );
  await expect(offers).toHaveCount(0);
});
