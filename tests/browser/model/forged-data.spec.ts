import { expect, test } from "../harness";
import { enlist } from "../helpers/combat";
import { floorOf, itemsOf } from "../helpers/inventory";
import { setLevel } from "../helpers/light";
import { ask, LIGHT, uuidsOf, writeCard } from "../helpers/requests";
import { hpOf } from "../helpers/rolls";
import { burning, stack } from "../helpers/set-up";

test("what a player writes on their own documents takes nothing of another's and stops nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [burning("Torch"), "Chalk", LIGHT] },
    { name: "Hob", at: [5, 4], owner: "player1", type: "hireling" },
    { name: "Bryn", at: [6, 3], owner: "player2", items: [burning("Lantern"), stack("Rations", 5)] },
  );
  await gm.withToken("Bryn", ({ actor }) => game.system.api.setDown(actor.items.getName("Lantern")));
  const at = await uuidsOf(gm);
  await player.withToken(
    "Ash",
    async (token, at) => {
      const { actor } = token;
      const movedFrom = { uuid: at["Bryn/Rations"], move: "forged", quantity: 5 };
      await actor.items.getName("Chalk").update({ system: { movedFrom } });
      await actor.items.getName("Light").update({ system: { lamp: `${at.Ash}.No.such` } });
      // The limits are checked in the writer's own browser.
      actor.items.getName("Torch")._preUpdate = async () => {};
      await actor.items.getName("Torch").update({
        system: { color: "mauve-ish", size: 1e9, stage: 99, radii: { dim: 1e9 }, places: { dim: 1e9 } },
        flags: { lampbearer: { goesOut: null } },
      });
      await actor.update({ flags: { lampbearer: { afflictions: [null], applied: 7 } } });
      await token.update({ flags: { lampbearer: { searedRounds: 1e9, lanternsDown: [at.Lantern] } } });
      await token.parent.tokens.getName("Hob").update({ flags: { lampbearer: { lanternsDown: 7 } } });
      await game.actors.getName("Hob").update({ system: { runBy: ["nobody"], employer: "nobody" } });
      await ChatMessage.create({ content: "x", flags: { lampbearer: { notices: [null], facts: 7 } } });
    },
    at,
  );
  expect(await ask(player, "conjure", { spell: at["Ash/Light"], spent: 0 })).toContain("no magical light");
  await player.withToken("Ash", ({ actor }) => game.system.api.setDown(actor.items.getName("Torch")));
  expect(await gm.withToken("Torch", ({ width }) => width)).toBe(10);
  const card = await writeCard(gm, { damage: 1 });
  expect(await ask(player, "applyCard", { card, token: at.Ash, change: "damage" })).toBe("done");

  await enlist(gm, "Ash", "Hob");
  await gm.run(() => game.combats.contents[0].startCombat());
  await gm.run(async () => {
    for (const actor of game.actors)
      if (actor.system.hp) await actor.update({ "system.hp": { value: 50, max: 50 } });
  });
  await setLevel(gm, "searing");
  await player.withToken("Ash", (token) => token.update({ flags: { lampbearer: { searedRounds: 1e9 } } }));
  table.dice(3, 3);
  await gm.run(() => game.combats.contents[0].nextRound());
  expect(await hpOf(gm, "Ash")).toBe(47);
  await setLevel(gm, "pitch");

  await player.run(() => game.combats.contents[0].update({ round: 20_000 }));
  await expect.poll(() => gm.run(() => game.combats.contents[0].flags.lampbearer.reached)).toBe(20_000);
  await gm.run(() => game.combats.contents[0].delete());
  await expect(gm.chat.nth(-2)).toContainText("Turns 1–1000");

  expect(await itemsOf(gm, "Bryn")).toEqual(["5 Rations"]);
  expect(await floorOf(gm)).toEqual(["Lantern", "Torch"]);
  expect(Object.keys(await gm.withToken("Hob", ({ actor }) => actor.ownership))).not.toContain("nobody");
});
