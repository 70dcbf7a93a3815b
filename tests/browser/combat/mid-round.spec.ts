import fc from "fast-check";
import { expect, test } from "../harness";
import {
  enlist,
  expectTracker,
  header,
  joinAtTracker,
  press,
  row,
  tracker,
  TWO_LAMPS_AND_FOES,
} from "../helpers/combat";
import { clockOf } from "../helpers/set-up";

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
  await expectTracker([gm, player], "[Hilde 5] Hilde [Hob] *Cora Dunn [Cultist 2] Cultist [Hilde] Bram");
  await press(table, gm, "Next Turn", 3);
  table.dice(6, 1);
  await row(gm, "Bram").locator(".name").click({ button: "right" });
  await gm.page.locator(".context-item", { hasText: "Remove Combatant" }).click();
  await expectTracker([gm, player], "[Hilde 6] *Hilde [Cultist 1] Cultist [In the dark] Cora Dunn");
  expect(await clockOf(gm)).toBe(60);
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
