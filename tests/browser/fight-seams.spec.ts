import { expect, test } from "./harness";
import { reports } from "./helpers/delve";
import { floorOf, itemsOf, useHud } from "./helpers/lamps";
import {
  dialogOf,
  foe,
  hp,
  hpOf,
  linesOf,
  roll,
  setLevel,
  startFight,
  statusesOf,
  TORCH,
  use,
} from "./helpers/rolls";
import { burning, clockOf, NO_CANVAS, stack } from "./helpers/set-up";
import { enlist, expectTracker, joinAtTracker, press } from "./helpers/tracker";

test("a thrown dagger lies where it came down until it is picked up, and a swung one stays in hand", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [2, 3], owner: "player1", items: [stack("Dagger", 2)] },
    foe("Rat", [3, 3]),
    foe("Orc", [7, 3]),
  );
  await setLevel(gm, "normal");
  const attack = async (target: string) => {
    await player.target(target);
    await expect(await use(player, "Ash", "Dagger")).toContainText("Dagger is in your pack");
    await roll(table, player, 2);
    return itemsOf(gm, "Ash");
  };
  expect([await attack("Rat"), await floorOf(gm)]).toEqual([["2 Dagger"], []]);
  expect([await attack("Orc"), await floorOf(gm)]).toEqual([["1 Dagger"], ["Dagger"]]);
  expect(await gm.withToken("Dagger", ({ _source }) => [_source.x, _source.y])).toEqual([700, 300]);

  await player.dragToken("Ash", [6, 3]);
  await useHud(player, "Ash", "Pick up Dagger");
  expect([await itemsOf(gm, "Ash"), await floorOf(gm)]).toEqual([["2 Dagger"], []]);
});

test("reaction takes the targeted speaker's Charisma, and only a hireling's morale suffers in the dark", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place(
    { name: "Ash", at: [2, 3], system: { abilities: { charisma: 13 } } },
    { name: "Porter", at: [3, 3], type: "hireling" },
    foe("Bandit", [7, 3], { sight: "ordinary" }),
  );
  await use(gm, "Bandit", "reaction:");
  await expect(await roll(table, gm, 5, 6)).toContainText("Indifferent");
  await gm.target("Ash");
  await use(gm, "Bandit", "reaction:");
  const swayed = await roll(table, gm, 5, 6);
  await expect(linesOf(swayed)).toHaveText(["11 on 2d6", "+1 Charisma"]);
  await expect(swayed).toContainText("Friendly");

  await use(gm, "Bandit", "morale:");
  await expect(await roll(table, gm, 3, 4)).toContainText(/Needs 7 or less.*Success/s);
  await use(gm, "Porter", "morale:");
  await expect(dialogOf(gm)).toContainText("Dark");
  await expect(await roll(table, gm, 3, 3)).toContainText(/Needs 5 or less.*Failure/s);
});

test("U13: a hand-set light leads a group after the lamps, a surprised wearer keeps the lantern on, and ten rounds spend no endless light", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  await gm.place(
    { name: "Ash", at: [3, 3], items: [burning("Lantern", { carried: "worn", duration: 0 })] },
    { name: "Glimmer", at: [25, 3], token: { light: { bright: 45, dim: 60 } } },
    { name: "Dunn", at: [26, 3] },
    foe("Ghoul", [3, 18]),
  );
  await enlist(gm);
  table.dice(1);
  await press(table, gm, "Roll surprise");
  await gm.page.getByRole("dialog").getByRole("button", { name: "Roll" }).click();
  await expect(gm.chat.last()).toContainText("The party: surprised");
  await press(table, gm, "Begin Combat");
  await expectTracker(gm, "[Ash] Ash [Glimmer] Glimmer Dunn [In the dark] *Ghoul");
  expect([await itemsOf(gm, "Ash"), await floorOf(gm)]).toEqual([["1 Lantern"], []]);

  await press(table, gm, "Next Round", 10);
  expect([await clockOf(gm), (await gm.lightOf("Ash")).status]).toEqual([600, "illuminated"]);
  await gm.run(() => game.system.api.advanceTurns(100));
  expect((await gm.lightOf("Ash")).status).toBe("illuminated");
});

test("fire follows the rounds of its own fight, and two fights that overlap are rounded up once", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [2, 3], items: [TORCH, "Firebomb"] }, foe("Orc", [7, 3]), {
    name: "Bryn",
    at: [2, 18],
  });
  const begin = async (...names: string[]) => {
    await gm.run(async () => (await Combat.implementation.create({ scene: canvas.scene.id })).activate());
    await enlist(gm, ...names);
    return gm.run(async () => (await game.combat.startCombat()).id);
  };
  const inFight = (id: string, deed: string) =>
    gm.run(async ([id, deed]) => void (await game.combats.get(id)[deed]()), [id, deed]);
  const [older, younger] = [await begin("Bryn"), await begin("Ash", "Orc")];
  await gm.target("Orc");
  await (await gm.openHud("Ash")).getByRole("button", { name: "Hurl Firebomb" }).click();
  await roll(table, gm, 1, 4);
  for (let round = 0; round < 3; round++) await inFight(older, "nextRound");
  await inFight(younger, "nextRound");
  await inFight(older, "delete");
  expect([await clockOf(gm), await hpOf(gm, "Orc"), await floorOf(gm)]).toEqual([180, 16, ["Burning oil"]]);
  expect((await gm.lightOf("Orc")).status).toBe("illuminated");

  table.dice(5);
  await inFight(younger, "nextRound");
  expect([await clockOf(gm), await hpOf(gm, "Orc"), await floorOf(gm)]).toEqual([240, 11, []]);
  await inFight(younger, "delete");
  expect(await clockOf(gm)).toBe(600);
  await expect(reports(gm)).toHaveCount(1);
});

test("nobody burns or is seared twice for one round, wherever the GM drops out while it ends", async ({
  table,
}) => {
  test.slow();
  let gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  const veil = { name: "Veil", type: "gear", system: { use: "shades", carried: "worn" } };
  const hide = { name: "Hide", type: "armor", system: { bonus: 2, carried: "worn" } };
  await gm.place(
    { name: "Bare", at: [3, 3], owner: "player1", system: hp(500), items: [veil] },
    { name: "Alight", at: [4, 3], owner: "player1", system: hp(500), items: [veil, hide] },
  );
  await setLevel(gm, "searing");
  await startFight(gm);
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
    gm = await table.join("gm", NO_CANVAS);
    await expect
      .poll(() => gm.run(() => game.combat.flags.lampbearer.reached === game.combat.round))
      .toBe(true);
    expect([await blows("Bare", since), await blows("Alight", since)], `cut at write ${nth}`).toEqual([1, 1]);
    expect(await statusesOf(gm, "Alight")).toEqual([]);
  }
});
