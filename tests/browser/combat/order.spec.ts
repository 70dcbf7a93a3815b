import { expect, test } from "../harness";
import { beginCombat, createCombat, positionOf, step } from "../helpers/clock";
import {
  enlist,
  expectTracker,
  header,
  joinAtTracker,
  press,
  tracker,
  TWO_LAMPS_AND_FOES,
  TWO_SIDES,
} from "../helpers/combat";
import { floorOf } from "../helpers/inventory";
import { hpOf, roll } from "../helpers/rolls";
import { burning, foe, setOptions } from "../helpers/set-up";

test("a newcomer has no turn in the rounds before they came, even one that was played with no GM", async ({
  table,
}) => {
  let gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(...TWO_SIDES);
  await beginCombat(gm, "Ash", "Bryn");
  await step(gm, "nextRound");
  await enlist(gm, "Cora");
  await step(gm, "previousTurn");
  expect(await positionOf(player)).toBe("1 Bryn 30");

  await gm.leave();
  await step(player, "nextTurn");
  expect(await positionOf(player)).toBe("2 Ash 60");
  await step(player, "nextTurn", { times: 6 });
  gm = await table.join("gm");
  await enlist(gm, "Rat");
  await step(gm, "previousTurn");
  expect(await positionOf(player)).toBe("3 Cora 160");
});

test("stepping back into a surprise round finds neither the surprised nor a newcomer", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place(...TWO_SIDES);
  await createCombat(gm, "Ash", "Bryn", "Orc");
  await gm.run(() => game.combat.update({ "flags.lampbearer.surprisedSides": ["friendly"] }));
  table.dice(2, 5, 5, 2);
  await step(gm, "startCombat");
  await step(gm, "nextTurn");
  expect(await positionOf(gm)).toBe("2 Ash 60");
  await enlist(gm, "Cora", "Rat");
  await step(gm, "previousTurn");
  expect(await positionOf(gm)).toBe("1 Orc 0");
  await step(gm, "nextTurn");
  expect(await positionOf(gm)).toBe("2 Ash 60");

  await test.step("someone who joins once it has been stepped back to its start does act in round 1", async () => {
    await step(gm, "previousRound", { times: 2 });
    await gm.run(() => game.combat.combatants.getName("Orc").delete());
    await enlist(gm, "Orc");
    await step(gm, "startCombat");
    expect(await positionOf(gm)).toBe("1 Orc 40");
  });
});

test("a typed die takes the turn from nobody, and must be a face of a d6", async ({ table }) => {
  const gm = await joinAtTracker(table, "gm");
  await setOptions(gm, { initiative: "lamp" });
  await gm.place(...TWO_LAMPS_AND_FOES);
  table.dice(5, 3, 1);
  await beginCombat(gm, "Hilde", "Hob", "Cultist");
  await gm.run(() => game.combat.setInitiative(game.combat.combatants.getName("Hob").id, 4));
  await gm.run(() => game.combat.setInitiative(game.combat.combatants.getName("Cultist").id, 1));
  await press(table, gm, "Next Turn");
  const type = async (die: string) => {
    await header(gm, "Cultist").getByRole("spinbutton").fill(die);
    await gm.page.keyboard.press("Enter");
    await table.settle();
  };
  await type("6");
  const order = "[Hilde 5] Hilde [Hob 4] *Hob [Cultist 6] Cultist";
  await expectTracker(gm, order);

  const wrong = ["99", "-3", "2.5"];
  for (const die of wrong) {
    await type(die);
    await expectTracker(gm, order);
  }
  await gm.run(() => game.combat.setInitiative(game.combat.combatant.id, 0));
  await expectTracker(gm, order);
  expect(await gm.notifications()).toEqual(
    [...wrong, 0].map((die) => `An initiative die is a whole number from 1 to 6, not ${die}.`),
  );
});

test("the lamps of fallen holders go on leading the party from the floor", async ({ table }) => {
  const gm = await joinAtTracker(table, "gm");
  const player = await joinAtTracker(table, "player1");
  await gm.place(
    { name: "Hilde", at: [3, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Alda", at: [4, 3], owner: "player1" },
    { name: "Hob", at: [20, 3], owner: "player1", items: [burning("Lantern")] },
    { name: "Cora", at: [21, 3], owner: "player1" },
    foe("Ghoul", [12, 18]),
  );
  await beginCombat(gm, "Hilde", "Alda", "Hob", "Cora", "Ghoul");
  table.dice(6, 6);
  for (const name of ["Hilde", "Hob"])
    await gm.withToken(name, ({ actor }) => actor.update({ "system.hp.value": 0 }));
  await step(gm, "nextRound");
  await expectTracker([gm, player], "[Torch] *Alda [Lantern] Cora [In the dark] Ghoul [Fallen] Hilde Hob");
  await expect(tracker(player)).toContainText("Only one side has light");
});

test("a group keeps its name when its holder's token goes to another scene", async ({ table }) => {
  const gm = await joinAtTracker(table, "gm");
  const player = await joinAtTracker(table, "player1");
  await gm.place(...TWO_SIDES);
  await beginCombat(gm, "Ash", "Bryn", "Cora");
  await step(gm, "nextTurn");
  await gm.withToken("Ash", async (token) => {
    await (await Scene.create({ name: "Upstairs" })).createEmbeddedDocuments("Token", [token.toObject()]);
    await token.delete();
  });
  await expectTracker([gm, player], "[Ash] *Bryn Cora");
});

test("a firebomb thrown in a round that was stepped back to ends with the next", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.place({ name: "Ash", at: [2, 3], items: [burning("Torch"), "Firebomb"] }, foe("Orc", [7, 3]));
  await beginCombat(gm, "Ash", "Orc");
  await step(gm, "nextRound", { times: 4 });
  await step(gm, "previousRound", { times: 2 });
  await gm.target("Orc");
  await (await gm.openHud("Ash")).getByRole("button", { name: "Hurl Firebomb" }).click();
  await roll(table, gm, 1, 4);
  await step(gm, "nextRound");
  expect([await hpOf(gm, "Orc"), await floorOf(gm)], "in round 4").toEqual([16, ["Burning oil"]]);
  table.dice(5);
  await step(gm, "nextRound");
  expect([await hpOf(gm, "Orc"), await floorOf(gm)], "in round 5").toEqual([11, []]);
});
