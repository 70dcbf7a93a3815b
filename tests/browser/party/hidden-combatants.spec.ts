import { expect, test } from "../harness";
import {
  diceCards,
  enlist,
  expectTracker,
  joinAtTracker,
  press,
  row,
  TWO_LAMPS_AND_FOES,
} from "../helpers/combat";
import { burning, foe } from "../helpers/set-up";
import { viewOf } from "./view";

test("dice and lamps of a hidden combatant leave no trace, and a victim that is hidden seems gone", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Edda", at: [12, 3], owner: "player1" },
    foe("Cultist", [3, 12], { items: [burning("Candle")] }),
    foe("Lurker", [12, 12]),
    { name: "Spy", at: [18, 18], items: ["Torch", "Tinderbox"] },
  );
  await enlist(gm);
  table.dice(5, 2, 4, 1);
  await gm.run(async () => {
    const [combat] = game.combats;
    for (const name of ["Lurker", "Spy"]) await combat.combatants.getName(name).update({ hidden: true });
    await combat.startCombat();
  });
  await gm.withToken("Spy", ({ actor }) => game.system.api.light(actor.items.getName("Torch")));
  await expect(gm.chat).toHaveCount(3);
  expect((await viewOf(player)).dice).toEqual([[5, 2]]);

  await gm.withToken("Cultist", (token) => token.update({ hidden: true }));
  for (const victim of [await gm.withToken("Cultist", ({ uuid }) => uuid), "Scene.gone.Token.gone"]) {
    const content =
      '<p class="lampbearer"><button data-card-action="changeHp" data-change="damage">Apply</button></p>';
    await player.run((data) => ChatMessage.create(data), {
      content,
      flags: { lampbearer: { facts: { victim, damage: 1 } } },
    });
    await player.chat.last().getByRole("button", { name: "Apply" }).click();
  }
  expect(await player.notifications()).toEqual(
    Array(2).fill("That card, or the creature that it names, is gone."),
  );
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
