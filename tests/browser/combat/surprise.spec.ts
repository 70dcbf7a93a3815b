import { expect, test } from "../harness";
import { enlist, expectTracker, joinAtTracker, press, tracker } from "../helpers/combat";
import { floorOf, itemsOf } from "../helpers/inventory";
import { burning, clockOf, foe } from "../helpers/set-up";

test("a hand-set light leads a group after the lamps, a surprised wearer keeps the lantern on, and ten rounds spend no endless light", async ({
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

test("surprise: a lit party warns its foes, drops things and misses round 1, and the hidden show nowhere", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const player = await joinAtTracker(table, "player1");
  const hidden = { token: { hidden: true } };
  await gm.place(
    { name: "Hilde", at: [3, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Alda", at: [4, 3], owner: "player1", items: [{ from: "Sword", system: { carried: "held" } }] },
    { name: "Edda", at: [3, 14], owner: "player1" },
    foe("Lurker", [14, 14], hidden),
    foe("Stalker", [15, 14], hidden),
  );
  await enlist(gm);
  const rollSurprise = async (dice, door = false) => {
    table.dice(...dice);
    await press(table, gm, "Roll surprise");
    await gm.page.getByLabel("A door has just opened").setChecked(door);
    await gm.page.getByRole("dialog").getByRole("button", { name: "Roll" }).click();
    await table.settle();
  };

  await rollSurprise([5, 1], true);
  await expect(gm.chat.last()).toHaveText(
    /The party: not surprised.*Foes: surprised\s+On 1–2: the door hid the light/s,
  );
  await press(table, gm, "Nobody is surprised");
  await expect(tracker(gm).getByText("Surprised", { exact: true })).toHaveCount(0);

  await rollSurprise([2, 3, 1]);
  await expect(gm.chat.last()).toHaveText(
    /The party: surprised.*Foes: not surprised\s+They saw your light.*Alda drops: Sword/s,
  );
  await expect(player.chat.last()).toHaveText(/The party: surprised.*Alda drops: Sword/s);
  expect(await gm.withToken("Alda", ({ actor }) => actor.items.size)).toBe(0);

  table.dice(6, 1);
  await press(table, gm, "Begin Combat");
  await expectTracker(gm, "[Hilde] Hilde Alda [In the dark 6] Edda [In the dark 1] *Lurker Stalker");
  await expectTracker(player, "[Hilde] Hilde Alda [In the dark] Edda");
  await expect(tracker(player).getByText("Surprised", { exact: true })).toHaveCount(3);
  expect(await player.page.locator("#sidebar").innerHTML()).not.toMatch(
    /Lurker|Stalker|Foes|lb-initiative-card|saw your light/,
  );

  table.dice(1, 6);
  await press(table, gm, "Next Turn", 2);
  await expectTracker(gm, "[Hilde] *Hilde Alda [In the dark 6] Lurker Stalker [In the dark 1] Edda");
  expect(await clockOf(gm)).toBe(60);
  await press(table, gm, "Previous Turn");
  await expectTracker(gm, "[Hilde] Hilde Alda [In the dark 6] Edda [In the dark 1] Lurker *Stalker");
});

test("a party running in the dark is always surprised, and a round in which all are is passed over", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  await gm.place({ name: "Edda", at: [3, 3] }, foe("Bandit", [9, 3], { system: { sight: "ordinary" } }));
  await gm.run(() => game.settings.set("lampbearer", "delve", { going: { pace: "running" } }));
  await enlist(gm);
  table.dice(1, 1, 2, 5, 4);
  await press(table, gm, "Roll surprise");
  await gm.page.getByRole("dialog").getByRole("button", { name: "Roll" }).click();
  await expect(gm.chat.last()).toHaveText(
    /The party: surprised\s+A party running in the dark.*Foes: surprised/s,
  );
  await press(table, gm, "Begin Combat");
  await expect(tracker(gm)).toContainText("Round 2");
  await expectTracker(gm, "[In the dark 5] *Edda [In the dark 4] Bandit");
});
