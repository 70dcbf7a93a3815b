import { expect, test } from "../harness";
import { startCombat, track } from "../helpers/combat";
import { advance, undo } from "../helpers/delve";
import { floorOf, gearOf } from "../helpers/inventory";
import { setLevel } from "../helpers/light";
import { hpOf, statusesOf } from "../helpers/rolls";
import { burning, hp, moveClock } from "../helpers/set-up";

test("brilliant light dazzles unshaded eyes, and searing light burns the unarmoured", async ({ table }) => {
  const gm = await table.join("gm");
  await table.join("gm2");
  const covered = [
    { name: "Veil", type: "gear", system: { use: "shades", carried: "worn" } },
    { name: "Hide", type: "armor", system: { bonus: 2, carried: "worn" } },
  ];
  await gm.place(
    { name: "Ash", at: [3, 3], system: hp(30) },
    { name: "Bryn", at: [4, 3], system: hp(30), items: covered },
  );
  await startCombat(gm);

  await setLevel(gm, "brilliant");
  expect(await statusesOf(gm, "Ash")).toEqual(["blind", "dazed"]);
  expect(await statusesOf(gm, "Bryn")).toEqual([]);
  for (const left of [["dazed"], ["dazed"], []]) {
    await track(gm, "nextRound");
    expect(await statusesOf(gm, "Ash")).toEqual(left);
  }

  await setLevel(gm, "searing");
  expect(await gm.lightOf("Ash")).toMatchObject({ exposure: "illuminated", reason: "Dark: blinded" });
  expect((await gm.lightOf("Bryn")).status).toBe("illuminated");
  table.dice(1, 2, 3, 4);
  await track(gm, "nextRound");
  await track(gm, "nextRound");
  expect([await hpOf(gm, "Ash"), await hpOf(gm, "Bryn")]).toEqual([24, 30]);
  await setLevel(gm, "normal");
  await setLevel(gm, "searing");
  await track(gm, "nextRound");
  expect(await hpOf(gm, "Ash")).toBe(20);
  await advance(gm, 1);
  expect([await hpOf(gm, "Ash"), await hpOf(gm, "Bryn")], "a turn passed in the fight").toEqual([0, 30]);
});

test("outside a fight searing light burns by the clock, and Undo takes that back", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place(
    { name: "Ash", at: [3, 3], system: hp(30), items: [burning("Torch")] },
    {
      name: "Bryn",
      at: [4, 3],
      system: hp(30),
      items: [{ name: "Hide", type: "armor", system: { bonus: 2, carried: "worn" } }],
    },
  );
  await setLevel(gm, "searing");
  table.dice(1, 2, 3);
  for (const [seconds, left] of [
    [30, 30],
    [30, 29],
    [60, 24],
    [-120, 24],
  ]) {
    await moveClock(gm, seconds);
    expect(await hpOf(gm, "Ash"), `after ${seconds} s`).toBe(left);
  }
  await advance(gm, 1);
  expect([await hpOf(gm, "Ash"), await hpOf(gm, "Bryn")]).toEqual([0, 30]);
  expect(await floorOf(gm)).toEqual(["Torch"]);
  await undo(gm);
  expect(await hpOf(gm, "Ash")).toBe(24);
  expect(await statusesOf(gm, "Ash")).not.toContain("dead");
  expect([await gearOf(gm, "Ash"), await floorOf(gm)]).toEqual([["1 Torch held"], []]);
  await expect(gm.chat.filter({ hasText: "drops Torch" })).toHaveCount(0);

  await advance(gm, 1);
  await expect(gm.chat.filter({ hasText: "drops Torch" })).toHaveCount(1);
  await gm.withToken("Bryn", async (token) => {
    await game.system.api.pickUp(token, token.parent.tokens.getName("Torch").actor.items.contents[0]);
  });
  await gm.withToken("Ash", async ({ actor }) => void (await actor.update({ "system.hp.value": 24 })));
  await undo(gm);
  expect(await hpOf(gm, "Ash"), "healed since, so only up to the maximum").toBe(30);
  expect(await gearOf(gm, "Ash"), "Bryn keeps the torch that he picked up").toEqual([]);

  await gm.run(async () => void (await (await Scene.create({ name: "Town" })).activate()));
  await advance(gm, 1);
  expect(await gm.run(() => game.actors.getName("Ash").system.hp.value), "its token was left behind").toBe(
    30,
  );
});
