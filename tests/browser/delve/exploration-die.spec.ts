import { expect, test } from "../harness";
import { advance, openPanel, reports, secondsLeft, undo, whispers } from "../helpers/delve";
import { burning, setOptions } from "../helpers/set-up";

test("under fuel by the die, an edited table takes pips and Undo gives them back", async ({ table }) => {
  const gm = await table.join("gm");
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
  await expect(whispers(gm).last()).toContainText("A cold breath");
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
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], items: [burning("Torch")] });
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Next turn" }).click();
  await panel.getByRole("button", { name: "The die" }).dblclick();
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
  await expect(reports(gm)).toHaveCount(2);
  await expect(whispers(gm)).toHaveText([/Exploration die/]);
  await expect(gm.chat.last()).not.toContainText("Exploration die");
});

test("Undo gives each of two like lanterns its pip, when one has been set down", async ({ table }) => {
  const gm = await table.join("gm");
  await setOptions(gm, { fuelByDie: true });
  await gm.place(
    { name: "Ash", at: [5, 5], items: [burning("Lantern")] },
    { name: "Bryn", at: [6, 5], items: [burning("Lantern")] },
  );
  const fuel = () =>
    gm.run(() =>
      game.scenes.current.tokens.contents.flatMap(({ actor }) =>
        actor.items.map(({ system }) => system.secondsLeft()),
      ),
    );
  table.dice(4, 5);
  await advance(gm, 1);
  await advance(gm, 1);
  expect(await fuel()).toEqual([7200, 7200]);
  await gm.withToken("Bryn", ({ actor }) => game.system.api.setDown(actor.items.getName("Lantern")));
  await undo(gm);
  await undo(gm);
  expect(await fuel()).toEqual([14400, 14400]);
});
