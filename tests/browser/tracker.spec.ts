import { expect, test } from "./harness";
import { burning, clockOf, setOptions } from "./helpers/set-up";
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

test("R5, U14, U15: sides roll, a holder orders their group, and a player's End Turn opens the next round", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const [one, two] = [await joinAtTracker(table, "player1"), await joinAtTracker(table, "player2")];
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm);
  table.dice(5, 2);
  await press(table, gm, "Begin Combat");
  const rest = "[Hob] Hob Cora Dunn [Cultist 2] Cultist Acolyte [In the dark] Edda";
  await expectTracker([gm, one, two], `[Hilde 5] *Hilde Alda Bram ${rest}`);
  await expect(one.chat.last()).toHaveText(
    /Initiative, round 1\s+5\s+The party\s*Called by Hilde\s+2\s+Foes/,
  );
  await expect(header(two, "Hilde")).toContainText(/Torch\s*6 turns/);
  await expect(header(gm, "Cultist").locator(".lb-gauge")).toBeVisible();
  await expect(header(one, "Cultist").locator(".lb-gauge")).toHaveCount(0);
  await expect(row(one, "Edda").locator(".lb-status")).toHaveText("Dark");

  await test.step("only the holder's player orders the group, by dragging or by keyboard", async () => {
    await expect(row(two, "Bram").locator(".lb-grip")).toHaveCount(0);
    await row(one, "Bram").dragTo(row(one, "Hilde"));
    await expectTracker([gm, one, two], `[Hilde 5] *Bram Hilde Alda ${rest}`);
    await row(one, "Alda").locator(".lb-grip").press("ArrowUp");
    await expectTracker(one, `[Hilde 5] *Bram Alda Hilde ${rest}`);
    await one.page.keyboard.press("ArrowUp");
    await expectTracker(one, `[Hilde 5] *Alda Bram Hilde ${rest}`);
    await row(one, "Bram").dragTo(row(one, "Hilde"));
    await two.reload();
    await two.sidebar("combat");
    await expectTracker([gm, one, two], `[Hilde 5] *Alda Hilde Bram ${rest}`);
  });

  await test.step("a delay lasts one round, and a lost light changes nothing until then", async () => {
    await press(table, one, "End Turn");
    await expect(row(one, "Alda").locator(".lb-grip, .lb-turn-delay")).toHaveCount(0);
    await press(table, one, "Delay Hilde");
    await gm.withToken("Hob", (token) => game.system.api.snuff(token.actor.items.getName("Candle")));
    await expectTracker([gm, two], `[Hilde 5] Alda *Bram Hilde ${rest}`);
    await expect(header(two, "Hob")).toContainText("Light lost");
    await expect(row(two, "Hob").locator(".lb-status")).toHaveText("Dark");
  });

  await press(table, gm, "Next Turn", 7);
  table.dice(1, 6);
  const written = table.writes.length;
  await press(table, one, "End Turn");
  await expectTracker(
    [gm, one, two],
    "[Cultist 6] *Cultist Acolyte [Hilde 1] Alda Hilde Bram [In the dark] Cora Dunn Edda Hob",
  );
  const toTheFight = table.writes.slice(written).filter(({ type }) => type.startsWith("Combat"));
  expect(
    toTheFight.map(({ seat }) => seat),
    "the player's turn, then one regrouping",
  ).toEqual(["player1", "gm"]);
  expect(await clockOf(gm)).toBe(60);
});

test("R6, U16: by lamp, and Foundry's own initiative controls change a group's die", async ({ table }) => {
  const gm = await joinAtTracker(table, "gm");
  await setOptions(gm, { initiative: "lamp" });
  await gm.place(...TWO_LAMPS_AND_FOES);
  await gm.withToken("Cultist", (token) =>
    token.actor.items.getName("Candle").update({ "system.brightness": 0.5 }),
  );
  await enlist(gm);
  const order = (...groups) => {
    const members = { Hilde: "Hilde Alda Bram", Hob: "Hob Cora Dunn", Cultist: "Cultist Acolyte" };
    return `${groups.map((group) => `[${group.replace("*", "")}] ${group[0] === "*" ? "*" : ""}${members[/\w+/.exec(group)[0]]}`).join(" ")} [In the dark] Edda`;
  };
  const fromMenu = async (name, entry) => {
    await row(gm, name).locator(".name").click({ button: "right" });
    await gm.page.locator(".context-item", { hasText: entry }).click();
  };

  table.dice(4);
  await press(table, gm, "Roll NPCs");
  await expectTracker(gm, order("Cultist 4", "Hilde –", "Hob –"));
  table.dice(6, 2);
  await press(table, gm, "Begin Combat");
  await expectTracker(gm, order("*Hilde 6", "Cultist 4", "Hob 2"));

  table.dice(1);
  await fromMenu("Alda", "Reroll Initiative");
  await expectTracker(gm, order("*Cultist 4", "Hob 2", "Hilde 1"));
  await header(gm, "Hob").getByRole("spinbutton").fill("4");
  await gm.page.keyboard.press("Enter");
  await expectTracker(gm, order("*Hob 4", "Cultist 4", "Hilde 1"));
  await gm.run(() => game.combat.setInitiative(game.combat.combatants.getName("Bram").id, 5));
  await expectTracker(gm, order("*Hilde 5", "Hob 4", "Cultist 4"));
  await fromMenu("Cora", "Clear Initiative");
  await expectTracker(gm, order("*Hilde 5", "Hob –", "Cultist 4"));

  await test.step("a group that has begun stays first, whatever it rolls", async () => {
    await press(table, gm, "Next Turn");
    await press(table, gm, "Reset Initiative");
    table.dice(1, 2, 3);
    await press(table, gm, "Roll All");
    await expectTracker(gm, order("Hilde 1", "Cultist 3", "Hob 2").replace("Alda", "*Alda"));
    table.dice(6);
    await header(gm, "Hob").getByRole("button", { name: "Roll this die again" }).click();
    await expectTracker(gm, order("Hilde 1", "Hob 6", "Cultist 3").replace("Alda", "*Alda"));
    await press(table, gm, "Roll All");
    expect(await gm.notifications()).toEqual([expect.stringContaining("no die left to roll")]);
  });
});

test("R7, R8, R12: the only lit side does not roll, every turn burns fuel, and daylight is a d6 a side", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const rats = Array.from({ length: 11 }, (_, index) =>
    foe(`Rat ${index + 1}`, [2 + (index % 4), 5 + Math.floor(index / 4)]),
  );
  const marked = "<b>Alda</b>";
  await gm.place(
    { name: "Hilde", at: [3, 4], items: [burning("Torch"), "Lantern"] },
    { name: marked, at: [4, 4] },
    ...rats,
  );
  await gm.withToken("Hilde", (token) => game.system.api.setDown(token.actor.items.getName("Lantern")));
  await enlist(gm);
  await press(table, gm, "Begin Combat");
  const ratNames = rats.map(({ name }) => name).join(" ");
  await expectTracker(gm, `[Hilde] *Hilde ${marked} [In the dark] ${ratNames}`);
  await expect(tracker(gm)).toContainText("Only one side has light");
  await expect(gm.page.locator(".lb-initiative-card")).toHaveCount(0);

  const fuel = async () => (await gm.lampsOf("Hilde"))[0].secondsLeft;
  const shares = [];
  for (let left = await fuel(); shares.length < 13; left -= shares.at(-1)) {
    await press(table, gm, "Next Turn");
    shares.push(left - (await fuel()));
  }
  expect(new Set(shares)).toEqual(new Set([4, 5]));
  expect(await fuel()).toBe(3540);
  await expect(header(gm, "Hilde")).toContainText("5 turns 9 min");
  await press(table, gm, "Previous Turn");
  expect(await fuel()).toBe(3540 + shares.at(-1));

  await gm.withToken("Hilde", (token) => game.system.api.snuff(token.actor.items.getName("Torch")));
  await gm.run(() => game.scenes.current.update({ "flags.lampbearer.level": "normal" }));
  table.dice(3, 3, 2, 5);
  await press(table, gm, "Next Round", 2);
  await expect(gm.chat.last()).toContainText("Tied, then rolled 5");
  await expectTracker(gm, `[Foes 3] *${ratNames} [The party 3] ${marked} Hilde`);
});

test("surprise: a lit party warns its foes, drops things and misses round 1, and the hidden show nowhere", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const player = await joinAtTracker(table, "player1");
  const hidden = { token: { disposition: -1, hidden: true } };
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

test("an employer orders a hireling's group before the fight, and it holds with the lantern set down and in the next fight", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const [employer, other] = [await joinAtTracker(table, "player1"), await joinAtTracker(table, "player2")];
  await gm.place(
    { name: "Alda", at: [4, 3], owner: "player1" },
    { name: "Bram", at: [3, 4], owner: "player2" },
  );
  const system = { employer: await gm.withToken("Alda", (token) => token.actorId) };
  const worn = { from: "Lantern", system: { lit: true, carried: "worn" } };
  await gm.place({ name: "Linkboy", at: [3, 3], type: "hireling", system, items: [worn] });
  await enlist(gm);
  await expectTracker(employer, "[Linkboy] Linkboy Alda Bram");
  await expect(tracker(other).locator(".lb-grip")).toHaveCount(0);
  await row(employer, "Linkboy").dragTo(row(employer, "Bram"));
  await expectTracker([gm, employer, other], "[Linkboy] Alda Bram Linkboy");

  await press(table, gm, "Begin Combat");
  expect(await gm.lampsOf("Linkboy")).toEqual([]);
  await expectTracker([gm, other], "[Linkboy] *Alda Bram Linkboy");
  await expect(header(other, "Linkboy")).toContainText(/Lantern\s*24 turns/);

  await gm.run(() => game.combat.delete());
  await enlist(gm);
  await press(table, gm, "Begin Combat");
  await expectTracker(other, "[Linkboy] *Alda Bram Linkboy");
});
