import { expect, test } from "./harness";
import { advance, openPanel, reports, secondsLeft, undo } from "./helpers/delve";
import { burning, clockOf, moveClock, NO_CANVAS, setOptions } from "./helpers/set-up";

test("U10: the panel lists every light of the party, all of them burn, and players see only their side", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", NO_CANVAS);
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
  await expect(reports(player).last().locator("li")).toHaveText([
    "<b>Ash</b>'s torch blows out.",
    "Bryn's torch stays lit.",
    "Lantern on the floor stays lit.",
  ]);
  await expect(reports(gm).last().locator(".lb-report-secret")).toContainText("Spy's torch blows out.");
  await expect(theirs.locator('[data-unlit="dark"]')).toContainText("<b>Ash</b>");
});

test("turns pass and are undone, the die stays private, and a dead torch is replaced from its one notice", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [burning("Torch"), "Torch", "Tinderbox"] },
    { name: "Bryn", at: [6, 5], items: [burning("Lantern")] },
    ...[3, 4, 5, 6, 7].map((column) => ({ name: `Friend ${column}`, at: [column, 6] })),
  );
  let panel = await openPanel(gm);
  table.dice(1, 4, 1, 2, 3, 4);
  await panel.getByLabel("How many turns").fill("4");
  await panel.getByLabel("How many turns").press("Enter");
  await expect(reports(gm).locator(".lb-report-secret")).toContainText("Encounter: turns 1, 3");
  await panel.getByRole("button", { name: "Next turn" }).dblclick();
  await expect(panel.locator("h2")).toHaveText("Turn 6");

  await gm.reload();
  panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Undo" }).click();
  await expect(reports(player).locator("h3")).toHaveText(["Turns 1–4", "Turn 5"]);
  await expect(panel.locator("h2")).toHaveText("Turn 5");
  expect(await secondsLeft(player, "Ash")).toContain(600);
  await expect(reports(player).last()).toContainText("Ash's torch is burning low.");
  await expect(reports(gm).last()).toContainText("Exploration die 3: A hazard.");
  await expect(player.page.locator(".chat-log")).not.toContainText(/Exploration die|Encounter|hazard/);

  await panel.getByRole("button", { name: "Next turn" }).click();
  await expect(panel.locator('[data-unlit="crowdedOut"]')).toHaveText(/^[^,]+,[^,]+,[^,]+$/);
  await expect(reports(player).filter({ hasText: "Ash's torch has burnt out." })).toHaveCount(1);
  await reports(player).last().getByRole("button", { name: "Light another" }).click();
  await expect(panel.locator('[data-unlit="crowdedOut"]')).toHaveCount(0);
  expect(await secondsLeft(player, "Ash")).toEqual([3600]);

  await panel.getByRole("button", { name: "New delve" }).click();
  await gm.page.locator('.dialog [data-action="yes"]').click();
  await expect(panel.locator("h2")).toHaveText("Turn 0");
  await expect(panel.getByRole("button", { name: "Undo" })).toBeDisabled();
  expect(await clockOf(gm)).toBe(3600);
});

test("bad counts are refused by name, and two GM tabs make one roll and one summary", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  const second = await table.join("gm2", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], items: [burning("Torch")] });
  for (const count of [0, -1, 1.5, 1001]) {
    await expect(advance(gm, count)).rejects.toThrow(`from 1 to 1000, not ${count}`);
  }
  await expect(advance(player, 1)).rejects.toThrow("Only a GM");
  await expect(undo(gm)).rejects.toThrow("no turn to undo");
  expect(await clockOf(gm)).toBe(0);

  await advance(second, 5);
  await moveClock(second, 600);
  await expect(reports(player)).toHaveText([/Turns 1–5.*burning low/s, /burnt out/]);

  await undo(second);
  expect(await clockOf(gm), "the calendar's ten minutes stay").toBe(600);
  await advance(gm, 1000);
  await expect(reports(player).last()).toContainText("Turns 1–1000");
  expect(await clockOf(gm)).toBe(600_600);
});

test("under fuel by the die, an edited table takes pips and Undo gives them back", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await setOptions(gm, { fuelByDie: true });
  await gm.place(
    { name: "Ash", at: [5, 5], items: [burning("Torch")] },
    { name: "Bryn", at: [6, 5], items: [burning("Lantern")] },
    { name: "Cade", at: [7, 5], items: [burning("Lantern")] },
  );
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "The die" }).click();
  await expect.poll(() => gm.run(() => game.tables.size)).toBe(1);
  await gm.run(() =>
    game.tables.contents[0].results.getName("Torches gutter").update({ name: "A cold breath" }),
  );
  const fuel = async () =>
    (await Promise.all(["Ash", "Bryn", "Cade"].map((name) => secondsLeft(gm, name)))).flat();

  table.dice(6);
  await advance(gm, 1);
  await expect(reports(gm).last()).toContainText("A cold breath");
  expect(await fuel(), "safe on the first turn").toEqual([3600, 14400, 14400]);

  table.dice(5, 6);
  await advance(gm, 2);
  expect(await fuel()).toEqual([0, 7200, 7200]);
  await expect(reports(gm).last()).toContainText("Bryn's lantern sinks to its last pip.");
  await expect(reports(gm).last()).toContainText("Ash's torch has burnt out.");
  await expect(panel.locator(".lb-gauge")).toHaveText(["1 pip", "1 pip"]);

  await gm.withToken("Cade", (token) => token.actor.items.getName("Lantern").update({ "system.had": 9000 }));
  await undo(gm);
  expect(await fuel()).toEqual([3600, 14400, 9000]);
});

test("a GM who empties the die's table gets turns with no roll", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Ash", at: [5, 5], items: [burning("Torch")] });
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Next turn" }).click();
  await panel.getByRole("button", { name: "The die" }).click();
  await expect.poll(() => gm.run(() => game.tables.size)).toBe(1);
  await gm.run(() => {
    const [die] = game.tables.contents;
    return die.deleteEmbeddedDocuments(
      "TableResult",
      die.results.map(({ id }) => id),
    );
  });
  await advance(gm, 1);
  expect(await secondsLeft(gm, "Ash")).toEqual([2400]);
  await expect(gm.chat).toHaveCount(2);
  await expect(gm.chat.first()).toContainText("Exploration die");
  await expect(gm.chat.last()).not.toContainText("Exploration die");
});
