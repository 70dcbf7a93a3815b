import { expect, test } from "../harness";
import { enlist, startCombat } from "../helpers/combat";
import { reports } from "../helpers/delve";
import { floorOf } from "../helpers/inventory";
import { setLevel } from "../helpers/light";
import { hpOf, roll, statusesOf } from "../helpers/rolls";
import { burning, clockOf, foe, hp } from "../helpers/set-up";

test("fire follows the rounds of its own fight, and two fights that overlap are rounded up once", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.place({ name: "Ash", at: [2, 3], items: [burning("Torch"), "Firebomb"] }, foe("Orc", [7, 3]), {
    name: "Bryn",
    at: [2, 18],
  });
  const begin = async (...names: string[]) => {
    await gm.run(async () => (await Combat.implementation.create({ scene: canvas.scene.id })).activate());
    await enlist(gm, ...names);
    return gm.run(async () => (await game.combat.startCombat()).id);
  };
  const inCombat = (id: string, deed: string) =>
    gm.run(async ([id, deed]) => void (await game.combats.get(id)[deed]()), [id, deed]);
  const [older, younger] = [await begin("Bryn"), await begin("Ash", "Orc")];
  await gm.target("Orc");
  await (await gm.openHud("Ash")).getByRole("button", { name: "Hurl Firebomb" }).click();
  await roll(table, gm, 1, 4);
  for (let round = 0; round < 3; round++) await inCombat(older, "nextRound");
  await inCombat(younger, "nextRound");
  await inCombat(older, "delete");
  expect([await clockOf(gm), await hpOf(gm, "Orc"), await floorOf(gm)]).toEqual([180, 16, ["Burning oil"]]);
  expect((await gm.lightOf("Orc")).status).toBe("illuminated");

  table.dice(5);
  await inCombat(younger, "nextRound");
  expect([await clockOf(gm), await hpOf(gm, "Orc"), await floorOf(gm)]).toEqual([240, 11, []]);
  await inCombat(younger, "delete");
  expect(await clockOf(gm)).toBe(600);
  await expect(reports(gm)).toHaveCount(1);
});

test("nobody burns or is seared twice for one round, wherever the GM drops out while it ends", async ({
  table,
}) => {
  test.slow();
  let gm = await table.join("gm");
  const player = await table.join("player1");
  const veil = { name: "Veil", type: "gear", system: { use: "shades", carried: "worn" } };
  const hide = { name: "Hide", type: "armor", system: { bonus: 2, carried: "worn" } };
  await gm.place(
    { name: "Bare", at: [3, 3], owner: "player1", system: hp(500), items: [veil] },
    { name: "Alight", at: [4, 3], owner: "player1", system: hp(500), items: [veil, hide] },
  );
  await setLevel(gm, "searing");
  await startCombat(gm);
  const blows = async (name: string, since: number) => {
    const id = await player.withToken(name, ({ actorId }) => actorId);
    const changes = table.writes.slice(since).flatMap(({ entries }) => entries);
    return changes.filter((change) => change._id === id && change.system?.hp).length;
  };

  // Eight writes end the round, and the ninth stores the next one's order.
  for (const nth of [2, 4, 6, 7, 9]) {
    await gm.withToken("Alight", ({ actor }) => actor.toggleStatusEffect("burning", { active: true }));
    const since = table.writes.length;
    const cut = table.cutAtWrite(gm, nth);
    await player.page.evaluate(() => void game.combat.nextRound());
    await cut;
    gm = await table.join("gm");
    await expect
      .poll(() => gm.run(() => game.combat.flags.lampbearer.reached === game.combat.round))
      .toBe(true);
    expect([await blows("Bare", since), await blows("Alight", since)], `cut at write ${nth}`).toEqual([1, 1]);
    expect(await statusesOf(gm, "Alight")).toEqual([]);
  }
});
