import { expect, test } from "./harness";
import {
  BURNING,
  dialogOf,
  foe,
  hp,
  hpOf,
  lastCard,
  pickSquare,
  roll,
  startFight,
  statusesOf,
  TORCH,
  track,
  use,
} from "./helpers/rolls";

const lantern = (system = {}) => ({ from: "Lantern", system: { ...BURNING, carried: "worn", ...system } });
const onFloor = (seat) =>
  seat.run(() =>
    game.scenes.current.tokens.filter(({ actor }) => actor.type === "floor").map(({ name }) => name),
  );
const gearOf = (seat, name) =>
  seat.withToken(name, ({ actor }) =>
    actor.items.map(({ name, system }) => `${system.quantity} ${name} ${system.carried}`),
  );

test("R10 a firebomb at three burns the first, spares the rest, and burns once more", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  await table.join("gm2", { canvas: false });
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [1, 3], owner: "player1", items: [{ from: "Firebomb", system: { quantity: 2 } }] },
    { name: "Bryn", at: [1, 8], items: [TORCH] },
    foe("One", [9, 3]),
    foe("Two", [9, 4]),
    foe("Three", [10, 4]),
  );
  await startFight(gm);
  await player.target("One", "Two", "Three");

  await (await player.openHud("Ash")).getByRole("button", { name: "Hurl Firebomb" }).click();
  const dialog = dialogOf(player);
  await expect(dialog.getByRole("alert")).toContainText("needs an open flame");
  await gm.withToken("Bryn", (token) => token.update({ y: 400 }));
  await player.withToken("Ash", (token) => token.update({ x: 200 }));
  await expect(dialog).toContainText("One → Two → Three");
  const card = await roll(table, player, 3, 18, 4);
  await expect(card).toContainText(/One · Needs.*Failure.*Two · Needs.*Success.*One burns.*Spared: Three/s);
  await expect(card).not.toContainText("Three · Needs");
  expect([await hpOf(gm, "One"), await hpOf(gm, "Two"), await hpOf(gm, "Three")]).toEqual([16, 20, 20]);
  expect(await gearOf(gm, "Ash")).toEqual(["1 Firebomb packed"]);
  expect(await player.glowOf("Burning oil")).toMatchObject({ bright: 40 });
  expect((await player.lightOf("Three")).exposure).toBe("illuminated");

  await track(gm, "nextRound");
  expect([await statusesOf(gm, "One"), await onFloor(gm)]).toEqual([["burning"], ["Burning oil"]]);
  table.dice(5);
  await track(gm, "nextRound");
  await track(gm, "previousRound");
  await track(gm, "nextRound");
  expect([await hpOf(gm, "One"), await statusesOf(gm, "One"), await onFloor(gm)]).toEqual([11, [], []]);
  expect((await player.lightOf("Three")).exposure).toBe("dark");
});

test("a lantern thrown at a square outside a fight burns by the clock, and needs a GM", async ({ table }) => {
  let gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [2, 3], owner: "player1", items: [lantern({ carried: "held" })] },
    foe("Lurker", [8, 3], {}, { hidden: true }),
  );
  await gm.leave();
  await (await player.openHud("Ash")).getByRole("button", { name: "Hurl Lantern" }).click();
  const dialog = dialogOf(player);
  await pickSquare(player, [8, 3]);
  await dialog.getByRole("button", { name: "Throw" }).click();
  await expect.poll(() => player.notifications()).toContain("That needs a GM, and none is online.");
  expect(await gearOf(player, "Ash")).toEqual(["1 Lantern held"]);

  gm = await table.join("gm", { canvas: false });
  await expect(await roll(table, player, 2, 3)).toContainText("It bursts 30 ft east.");
  expect([await hpOf(gm, "Lurker"), await gearOf(gm, "Ash")]).toEqual([17, []]);
  table.dice(6);
  await gm.run(() => game.time.advance(600));
  expect([await hpOf(gm, "Lurker"), await onFloor(gm)]).toEqual([11, []]);
  await expect(player.chat).toHaveCount(1);
  await expect(player.chat).not.toContainText(/Lurker|something|burns/);
});

test("R9 a natural 15 shatters a worn lantern, hit or miss, and a modified 15 does not", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: false });
  const wearer = { system: { ...hp(10), armorClass: { typed: 19 } }, items: [lantern()] };
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", ...wearer },
    { name: "Bryn", at: [4, 4], ...wearer },
    { ...foe("Orc", [4, 3], { attackBonus: 1 }), items: ["Mace"] },
  );
  await gm.target("Ash");
  await use(gm, "Orc", "Mace");
  await roll(table, gm, 14);
  expect(await gearOf(gm, "Ash")).toEqual(["1 Lantern worn"]);

  await use(gm, "Orc", "Mace");
  await roll(table, gm, 15, 2);
  await expect(gm.chat.nth(-2)).toContainText("Miss");
  await expect(lastCard(player)).toContainText(/Lantern shatters.*Ash burns/s);
  expect([await gearOf(gm, "Ash"), await hpOf(gm, "Ash"), await onFloor(gm)]).toEqual([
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
});

test("wearers set lanterns down for a fight and take them up after it, and the fallen drop theirs", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: false });
  await table.join("gm2", { canvas: false });
  const greatsword = { from: "Two-handed sword", system: { carried: "held" } };
  await gm.place(
    { name: "Ash", at: [3, 3], items: [greatsword, lantern()] },
    { name: "Bryn", at: [4, 3], items: [lantern({ keepWearing: true })] },
    { name: "Cole", at: [5, 3], items: [lantern()] },
    { name: "Dara", at: [6, 3], items: [TORCH] },
    { name: "Eske", at: [7, 3], items: [lantern()], token: { hidden: true } },
  );
  await startFight(gm);
  expect(await onFloor(gm)).toEqual(["Lantern", "Lantern"]);
  expect(await gearOf(gm, "Bryn")).toEqual(["1 Lantern worn"]);

  table.dice(2);
  await gm.withToken("Dara", ({ actor }) => actor.update({ "system.hp.value": 0 }));
  await expect(gm.chat.filter({ hasText: "Dara falls and drops Torch, which goes out." })).toHaveCount(1);

  await gm.withToken("Cole", (token) => token.update({ x: 1200 }));
  await track(gm, "endCombat");
  expect(await gearOf(gm, "Ash")).toEqual(["1 Two-handed sword held", "1 Lantern worn"]);
  expect(await gm.lampsOf("Ash")).toMatchObject([{ burning: true }]);
  expect(await onFloor(gm)).toEqual(["Lantern", "Torch"]);
});
