import fc from "fast-check";
import { expect, test } from "./harness";
import { burning, clockOf } from "./helpers/set-up";
import {
  enlist,
  expectTracker,
  foe,
  header,
  joinAtTracker,
  press,
  row,
  tracker,
  TWO_LAMPS_AND_FOES,
} from "./helpers/tracker";

const DUEL = [
  { name: "Hilde", at: [3, 3], owner: "player1", items: [burning("Torch")] },
  { name: "Alda", at: [4, 3], owner: "player1" },
  foe("Cultist", [14, 14], { owner: "player1", items: [burning("Candle")] }),
];
const diceCards = (seat) => seat.page.locator(".chat-log .lb-initiative-card");

test("a round is rolled once with two GM tabs, when it is entered again, and across the GM's absence", async ({
  table,
}) => {
  const [gm, secondTab] = [await joinAtTracker(table, "gm"), await joinAtTracker(table, "gm2")];
  const player = await joinAtTracker(table, "player1");
  await gm.place(...DUEL);
  await enlist(gm);
  table.dice(5, 2, 1, 6);
  await press(table, secondTab, "Begin Combat");
  await expectTracker([gm, secondTab, player], "[Hilde 5] *Hilde Alda [Cultist 2] Cultist");
  await press(table, secondTab, "Next Round");
  const roundTwo = "[Cultist 6] *Cultist [Hilde 1] Hilde Alda";
  await expectTracker([gm, secondTab, player], roundTwo);

  const written = table.writes.length;
  await press(table, gm, "Previous Turn");
  await expectTracker([gm, player], "[Hilde 5] Hilde Alda [Cultist 2] *Cultist");
  await press(table, player, "End Turn");
  await expectTracker([gm, player], roundTwo);
  expect(
    table.writes
      .slice(written)
      .filter(({ type }) => type !== "Setting")
      .map(({ type }) => type),
  ).toEqual(["Combat", "Combat"]);
  await expect(diceCards(player)).toHaveCount(2);

  await gm.leave();
  await secondTab.leave();
  await press(table, player, "End Turn", 4);
  await expectTracker(player, "[Cultist –] Cultist [Hilde –] *Hilde Alda");
  await expect(tracker(player)).toContainText("No GM is online");
  await press(table, player, "Delay Hilde");
  expect(await player.notifications()).toEqual(["That needs a GM, and none is online."]);
  expect(await clockOf(player)).toBe(140);

  const back = await joinAtTracker(table, "gm");
  await expect.poll(() => back.run(() => game.combat.flags.lampbearer.reached)).toBe(3);
  await expectTracker([back, player], "[Cultist –] Cultist [Hilde –] *Hilde Alda");
  table.dice(4, 3);
  await press(table, player, "End Turn", 2);
  await expectTracker([back, player], "[Hilde 4] *Hilde Alda [Cultist 3] Cultist");
  await expect(diceCards(player)).toHaveCount(3);
});

test("arrivals and departures in mid-round skip nobody and leave the round its 60 seconds", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const player = await joinAtTracker(table, "player1");
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm, "Hilde", "Alda", "Hob", "Cora", "Cultist");
  table.dice(5, 2);
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn", 2);
  await enlist(gm, "Bram", "Dunn");
  await expectTracker(
    [gm, player],
    "[Hilde 5] Hilde Alda [Hob] *Hob Cora Dunn [Cultist 2] Cultist [Hilde] Bram",
  );
  await expect(header(player, "Hilde").last()).toContainText("Just joined");

  await gm.withToken("Alda", (token) => token.delete());
  await gm.withToken("Hob", (token) => token.delete());
  await expectTracker(
    [gm, player],
    "[Hilde 5] Hilde [The party] *Cora Dunn [Cultist 2] Cultist [Hilde] Bram",
  );
  await press(table, gm, "Next Turn", 3);
  table.dice(6, 1);
  await row(gm, "Bram").locator(".name").click({ button: "right" });
  await gm.page.locator(".context-item", { hasText: "Remove Combatant" }).click();
  await expectTracker([gm, player], "[Hilde 6] *Hilde [Cultist 1] Cultist [In the dark] Cora Dunn");
  expect(await clockOf(gm)).toBe(60);
});

test("a holder hidden as a combatant is named in no header and on no card", async ({ table }) => {
  const gm = await joinAtTracker(table, "gm");
  const player = await joinAtTracker(table, "player1");
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm, "Hilde", "Cultist", "Acolyte");
  await row(gm, "Cultist").getByRole("button", { name: "Toggle Visibility" }).click();
  table.dice(5, 2);
  await press(table, gm, "Begin Combat");
  await expectTracker(player, "[Hilde 5] *Hilde [Foes 2] Acolyte");
  await expect(diceCards(player)).toHaveCount(1);
  await expect(diceCards(gm).last()).toContainText("Called by Cultist");
  expect(
    await player.page
      .locator("#sidebar .chat-log, #combat")
      .evaluateAll((parts) => parts.map((part) => part.innerHTML).join()),
  ).not.toMatch(/Cultist|Candle/);
});

test("of two fights only the older moves the clock, and the younger takes over from where it is", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm, "Hilde", "Alda");
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn");
  const older = await gm.run(() => game.combat.id);
  await gm.run(async () =>
    (await Combat.implementation.create({ scene: game.scenes.current.id })).activate(),
  );
  await enlist(gm, "Hob", "Cora", "Dunn");
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn", 2);
  await expect(tracker(gm)).toContainText("An older fight");
  expect(await clockOf(gm)).toBe(30);

  await gm.run((id) => game.combats.get(id).delete(), older);
  await press(table, gm, "Next Turn");
  expect(await clockOf(gm)).toBe(50);
  await expect(tracker(gm)).not.toContainText("An older fight");
});

test("under a seeded run of deaths, arrivals, delays and lamps going out, everyone acts once a round", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  await gm.place(...TWO_LAMPS_AND_FOES);
  await gm.run(() => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
  await enlist(gm, "Hilde", "Alda", "Hob", "Edda", "Cultist");
  await press(table, gm, "Begin Combat");
  const kind = fc.constantFrom(
    ...Array(7).fill("end"),
    "arrive",
    "arrive",
    "leave",
    "delay",
    "delay",
    "douse",
    "die",
  );
  const events = fc.sample(fc.tuple(kind, fc.nat()), { seed: 6, numRuns: 70 });
  const state = () =>
    gm.run(() => ({
      round: game.combat.round,
      now: game.combat.combatant.id,
      standing: game.combat.turns.filter((one) => !one.isDefeated).map(({ id }) => id),
    }));

  let [before, acted] = [await state(), []];
  for (const [event, pick] of events) {
    const among = (list) => list[pick % list.length];
    const someone = among(before.standing);
    if (event === "end") acted.push(before.now);
    if (event === "end") await press(table, gm, "Next Turn");
    if (event === "arrive") await enlist(gm, among(TWO_LAMPS_AND_FOES).name);
    if (event === "leave" && before.standing.length > 3)
      await gm.run((id) => game.combat.combatants.get(id).delete(), someone);
    if (event === "die" && before.standing.length > 3)
      await gm.run((id) => game.combat.combatants.get(id).update({ defeated: true }), someone);
    if (event === "douse")
      await gm.run(
        (id) =>
          Promise.all(game.combat.combatants.get(id).actor.items.map((item) => game.system.api.snuff(item))),
        someone,
      );
    if (event === "delay") await among(await tracker(gm).locator(".lb-turn-delay").all())?.click();
    await table.settle();
    const after = await state();
    if (after.round > before.round) {
      expect(new Set(acted).size, "someone acted twice").toBe(acted.length);
      expect(
        after.standing.filter((id) => !acted.includes(id)),
        "skipped",
      ).toEqual([]);
      expect(await clockOf(gm)).toBeGreaterThanOrEqual(60 * before.round);
      acted = [];
    }
    before = after;
  }
  expect(before.round).toBeGreaterThan(3);
});
