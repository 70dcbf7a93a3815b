import { expect, test } from "./harness";
import {
  dialogOf,
  foe,
  hp,
  hpOf,
  lastCard,
  linesOf,
  pickSquare,
  roll,
  setLevel,
  startFight,
  statusesOf,
  TORCH,
  track,
  use,
} from "./helpers/rolls";
import { setOptions } from "./helpers/set-up";

const count = (seat, name, item, field) =>
  seat.withToken(name, ({ actor }, [item, field]) => actor.items.getName(item).system[field], [item, field]);

test("light limits a bow, a blind shot finds whoever is in line, and arrows run out", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  await gm.place(
    {
      name: "Ash",
      at: [1, 3],
      owner: "player1",
      items: ["Short bow", { from: "Arrows", system: { quantity: 3 } }],
    },
    { name: "Bryn", at: [1, 4], items: [TORCH] },
    foe("Near", [9, 3]),
    foe("Lurker", [11, 3], {}, { hidden: true }),
    foe("Far", [23, 3]),
    foe("Walled", [27, 3]),
  );
  await gm.run(() => game.scenes.current.createEmbeddedDocuments("Wall", [{ c: [2500, 0, 2500, 900] }]));
  await player.target("Far");

  await test.step("R12 in daylight it reaches its full range", async () => {
    await setLevel(gm, "normal");
    table.dice(5);
    await use(player, "Ash", "Short bow", { shift: true });
    await expect(linesOf(lastCard(player))).toHaveText(["5 on 1d20", "−1 Long range"]);
    await expect(lastCard(player)).toContainText(/Against Far.*Miss/s);
  });

  await setLevel(gm, "pitch");
  const dialog = await use(player, "Ash", "Short bow", { shift: true });
  await expect(dialog).toContainText("A target in the dark can be aimed at only within 10 ft.");
  await expect(dialog.getByRole("button", { name: "Shoot blind" })).toBeVisible();
  const card = await roll(table, player, 1, 18, 3);
  await expect(card).toContainText("The blind shot flies at Near.");
  await expect(linesOf(card)).toHaveText(["18 on 1d20", "−1 Long range", "−4 Blind shot", "3 on 1d6"]);
  await expect(lastCard(gm)).toContainText(/Hidden, and in the way.*Against Lurker.*Hit/s);
  await expect(player.chat.filter({ hasText: /Lurker|something/ })).toHaveCount(0);

  await use(player, "Ash", "Short bow");
  await pickSquare(player, [1, 0]);
  await expect(await roll(table, player, 12, 2)).toContainText("flies past the square 15 ft north");
  expect(await count(gm, "Ash", "Arrows", "quantity")).toBe(0);
  await use(player, "Ash", "Short bow");
  await expect(dialog.getByRole("alert")).toHaveText("Out of ammunition: Arrows.");
});

test("blows in the dark: at a square, at a friend, and wild under harsh darkness", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [4, 4], owner: "player1", items: ["Sword"] },
    { name: "Bryn", at: [6, 4], owner: "player1", system: hp(8) },
    foe("Ghoul", [5, 4]),
    foe("Rat", [3, 4]),
    foe("Lurker", [4, 3], {}, { hidden: true }),
  );
  await player.select("Ash");
  const swingAt = async (square, ...faces) => {
    await use(player, "Ash", "Sword");
    await pickSquare(player, square);
    return roll(table, player, ...faces);
  };

  await expect(await swingAt([3, 4], 16, 2)).toContainText(/the square 5 ft west.*Against Rat.*Hit/s);
  expect(await player.run(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Ash"]);

  const overLurker = await (await swingAt([4, 3], 16, 2)).innerText();
  await expect(lastCard(gm)).toContainText("Against Lurker");
  const overNothing = await (await swingAt([4, 5], 16, 2)).innerText();
  expect(overLurker).toBe(overNothing.replace("south", "north"));

  await player.target("Ghoul");
  await use(player, "Ash", "Sword");
  await expect(await roll(table, player, 2, 16, 5)).toContainText(/the blow goes at Bryn.*Hit/s);
  expect(await hpOf(gm, "Bryn")).toBe(8);

  await setOptions(gm, { harsh: true });
  await use(player, "Ash", "Sword");
  const wild = await roll(table, player, 4, 3);
  await expect(wild).toContainText(/Against Ghoul.*Miss.*goes wild and strikes Rat/s);
  await wild.getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => hpOf(gm, "Rat")).toBe(19);
});

test("spells in the dark, deaf casters and veering", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  const spells = ["Magic missile", "Sleep", "Light"].map((from) => ({ from, system: { memorised: 2 } }));
  await gm.place({ name: "Ash", at: [4, 6], owner: "player1", items: spells });
  const cast = (seat, spell) => use(seat, "Ash", spell, { tab: "spells" });

  await expect((await cast(player, "Magic missile")).getByRole("alert")).toContainText("you are in the dark");
  await player.closeWindows();
  await (await cast(gm, "Magic missile")).getByLabel("Overrule").check();
  await expect(await roll(table, gm)).toContainText("The GM allowed it.");

  await expect((await cast(player, "Sleep")).getByRole("alert")).toContainText("pick a square");
  await pickSquare(player, [4, 2]);
  await expect(await roll(table, player)).toContainText("It goes off 20 ft north.");

  await setOptions(gm, { harsh: true });
  await cast(player, "Sleep");
  await pickSquare(player, [4, 2]);
  await dialogOf(player).getByLabel("Guided by").selectOption("clue2");
  await expect(await roll(table, player, 12)).toContainText(/90° to the right.*20 ft east/s);
  await expect((await cast(player, "Sleep")).getByRole("alert")).toContainText("is spent");
  await player.closeWindows();

  await player.withToken("Ash", ({ actor }) => actor.toggleStatusEffect("deaf", { active: true }));
  await (await cast(player, "Light")).getByLabel("holy word").check();
  await expect(await roll(table, player, 50)).toContainText("the spell is lost");
  expect((await gm.lightOf("Ash")).status).toBe("dark");
  await cast(player, "Light");
  await roll(table, player, 50);
  expect((await gm.lightOf("Ash")).status).toBe("illuminated");
  expect(await count(gm, "Ash", "Light", "spent")).toBe(2);
});

test("brilliant light dazzles unshaded eyes, and searing light burns the unarmoured", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  await table.join("gm2", { canvas: false });
  const covered = [
    { name: "Veil", type: "gear", system: { use: "shades", carried: "worn" } },
    { name: "Hide", type: "armor", system: { bonus: 2, carried: "worn" } },
  ];
  await gm.place(
    { name: "Ash", at: [3, 3], system: hp(30) },
    { name: "Bryn", at: [4, 3], system: hp(30), items: covered },
  );
  await startFight(gm);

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
});
