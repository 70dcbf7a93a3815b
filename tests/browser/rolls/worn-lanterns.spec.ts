import { BOTH_GENERATIONS, expect, test } from "../harness";
import { startCombat, track } from "../helpers/combat";
import { floorOf, gearOf } from "../helpers/inventory";
import { dialogOf, hpOf, lastCard, roll, use } from "../helpers/rolls";
import { burning, foe, hp, wornLantern } from "../helpers/set-up";

test(
  "a natural 15 shatters a worn lantern, hit or miss, and a modified 15 does not",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    const player = await table.join("player1");
    const wearer = { system: { ...hp(10), armorClass: { typed: 19 } }, items: [wornLantern()] };
    await gm.place(
      { name: "Ash", at: [3, 3], owner: "player1", ...wearer },
      { name: "Bryn", at: [4, 4], ...wearer },
      foe("Orc", [4, 3], { system: { attackBonus: 1 }, items: ["Mace"] }),
    );
    await gm.target("Ash");
    await use(gm, "Orc", "Mace");
    await roll(table, gm, 14);
    expect(await gearOf(gm, "Ash")).toEqual(["1 Lantern worn"]);

    await use(gm, "Orc", "Mace");
    await roll(table, gm, 15, 2);
    await expect(gm.chat.nth(-2)).toContainText("Miss");
    await expect(lastCard(player)).toContainText(/Lantern shatters.*Ash burns/s);
    expect([await gearOf(gm, "Ash"), await hpOf(gm, "Ash"), await floorOf(gm)]).toEqual([
      [],
      8,
      ["Burning oil"],
    ]);
    await expect(gm.chat.getByRole("button", { name: "Shatter" })).toHaveCount(0);

    await test.step("beating out the flames stops the second die", async () => {
      await player.withToken("Ash", ({ actor }) => actor.toggleStatusEffect("burning", { active: false }));
      await gm.run(() => game.time.advance(600));
      expect(await hpOf(gm, "Ash")).toBe(8);
    });

    await test.step("a private roll waits to be asked", async () => {
      await gm.target("Bryn");
      await use(gm, "Orc", "Mace");
      await dialogOf(gm).getByLabel("Shown to").selectOption("gm");
      const card = await roll(table, gm, 16);
      expect(await gearOf(gm, "Bryn")).toEqual(["1 Lantern worn"]);
      await card.getByRole("button", { name: "Shatter" }).click();
      await expect.poll(() => gearOf(gm, "Bryn")).toEqual([]);
    });
  },
);

test("wearers set lanterns down for a fight and take them up after it, and the fallen drop theirs", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await table.join("gm2");
  const greatsword = { from: "Two-handed sword", system: { carried: "held" } };
  await gm.place(
    { name: "Ash", at: [3, 3], items: [greatsword, wornLantern()] },
    { name: "Bryn", at: [4, 3], items: [wornLantern({ keepWearing: true })] },
    { name: "Cole", at: [5, 3], items: [wornLantern()] },
    { name: "Dara", at: [6, 3], items: [burning("Torch")] },
    { name: "Eske", at: [7, 3], items: [wornLantern()], token: { hidden: true } },
  );
  await startCombat(gm);
  expect(await floorOf(gm)).toEqual(["Lantern", "Lantern"]);
  expect(await gearOf(gm, "Bryn")).toEqual(["1 Lantern worn"]);

  table.dice(2);
  await gm.withToken("Dara", ({ actor }) => actor.update({ "system.hp.value": 0 }));
  await expect(gm.chat.filter({ hasText: "Dara falls and drops Torch, which goes out." })).toHaveCount(1);

  await gm.withToken("Cole", (token) => token.update({ x: 1200 }));
  await track(gm, "endCombat");
  expect(await gearOf(gm, "Ash")).toEqual(["1 Two-handed sword held", "1 Lantern worn"]);
  expect(await gm.lampsOf("Ash")).toMatchObject([{ burning: true }]);
  expect(await floorOf(gm)).toEqual(["Lantern", "Torch"]);
});
