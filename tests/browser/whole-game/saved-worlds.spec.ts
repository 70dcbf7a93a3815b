import { fileURLToPath } from "node:url";
import { BOTH_GENERATIONS, expect, test } from "../harness";

test.use({ world: { saved: fileURLToPath(new URL("../../fixtures/worlds/0.1.0.json", import.meta.url)) } });

test("a world saved by 0.1.0 opens whole, and its fight goes on", BOTH_GENERATIONS, async ({ table }) => {
  const saved = structuredClone(table.world);
  const gm = await table.join("gm");

  for (const collection of ["actors", "scenes", "combats", "messages"]) {
    const loaded = await gm.run((name) => game[name].map((each) => each.toObject()), collection);
    expect(loaded, collection).toMatchObject(saved[collection]);
  }
  expect(table.writes).toEqual([]);

  const tokens = await gm.run(() =>
    game.scenes.current.tokens.map((token) => {
      const { level, status } = game.system.api.lightOf(token);
      const burning = game.system.api.lampsOf(token).filter((lamp) => lamp.burning);
      return [token.name, level, status, ...burning.map((lamp) => lamp.secondsLeft)].join(" ");
    }),
  );
  expect(tokens).toEqual([
    "Fighter normal illuminated 520",
    "Mage normal illuminated",
    "Porter normal illuminated",
    "Scout void dark",
    "Goblin pitch dim",
    "Lurker pitch dark 1800",
    "Lantern normal illuminated 11320",
  ]);

  const sheets = await gm.run(async () => {
    const all = game.scenes.current.tokens.contents.flatMap(({ actor }) => [actor, ...actor.items]);
    for (const { sheet } of all) await (await sheet.render({ force: true })).close();
    return all.length;
  });
  expect(sheets).toBeGreaterThan(tokens.length);

  const resumed = await gm.run(async () => {
    const [combat] = game.combats;
    await combat.nextTurn();
    return {
      order: combat.turns.map(({ name }) => name),
      acting: combat.combatant.name,
      time: game.time.worldTime,
    };
  });
  expect(resumed).toEqual({
    order: ["Fighter", "Mage", "Porter", "Goblin", "Lurker", "Scout"],
    acting: "Goblin",
    time: 3090,
  });
});
