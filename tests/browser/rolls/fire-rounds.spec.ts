import { expect, test } from "../harness";
import { enlist } from "../helpers/combat";
import { reports } from "../helpers/delve";
import { floorOf } from "../helpers/inventory";
import { hpOf, roll } from "../helpers/rolls";
import { burning, clockOf, foe } from "../helpers/set-up";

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
