import { expect, test } from "../harness";
import { Table } from "../harness/table";
import { advance, openPanel } from "../helpers/delve";
import { pickSquare, roll, use } from "../helpers/rolls";
import { burning, foe, hp } from "../helpers/set-up";
import { sheetOf } from "../helpers/sheets";
import { viewOf } from "./view";

const hidden = { hidden: true };
const IN_THE_OPEN = [
  { name: "Ash", at: [3, 3], owner: "player1", system: hp(30), items: [burning("Torch"), "Firebomb"] },
  { name: "Bryn", at: [4, 3], owner: "player1" },
  { name: "Edda", at: [11, 3], owner: "player1", items: ["Sword"] },
  foe("Cultist", [3, 12], { items: [burning("Candle")] }),
  foe("Rat", [12, 12]),
  { name: "Warden", at: [3, 4], items: [burning("Lantern", { carried: "worn" })], token: hidden },
];
const UNSEEN = [
  foe("Lurker", [12, 3], { token: hidden, items: [burning("Torch"), "Chalk"] }),
  foe("Creeper", [6, 3], { token: hidden }),
  foe("Corpse", [2, 3], { token: hidden }),
  { name: "Stowaway", at: [4, 4], type: "hireling", items: [burning("Candle"), "Torch"], token: hidden },
];

/** Plays one scene, and gives what the player saw after each step, and the GM's chat. */
async function play(table: Table, withUnseen: boolean) {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  const views = {};
  const step = async (name: string, faces: number[], act: () => Promise<unknown>) => {
    table.diceLeft.splice(0, Infinity, ...faces);
    await act();
    await table.settle();
    views[name] = await viewOf(player);
  };
  const threes = Array(60).fill(3);
  await gm.place(...IN_THE_OPEN, ...(withUnseen ? UNSEEN : []));
  await gm.run(async (withUnseen) => {
    const { tokens } = game.scenes.current;
    const warden = tokens.getName("Warden");
    await warden.actor.update({ ownership: { default: 2 } });
    await game.actors.getName("Bryn").update({ "system.with.holder": warden.actor.uuid });
    if (!withUnseen) return void (await warden.delete());
    await tokens.getName("Corpse").actor.update({ "system.hp.value": 0 });
    await game.system.api.setDown(tokens.getName("Lurker").actor.items.getName("Chalk"));
  }, withUnseen);

  await step("sheets", [], async () => {
    await sheetOf(player, "Bryn");
    await player.run(async () => {
      const { sheet, items } = game.actors.getName("Warden");
      for (const each of [sheet, items.contents[0].sheet]) await each.render({ force: true });
    });
  });
  await player.closeWindows();
  for (const name of ["Ash", "Bryn", "Edda"]) await step(`${name}'s HUD`, [], () => player.openHud(name));
  await player.page.keyboard.press("Escape");

  await gm.run(() => TokenDocument.implementation.createCombatants(game.scenes.current.tokens.contents));
  await step("surprise", threes, async () => {
    await (await gm.sidebar("combat")).locator('[data-lb-control="surprise"]').click();
    await gm.page.locator('.dialog [data-action="ok"]').click();
  });
  await step("round 1", [5, 2, 4, 1], () => gm.run(() => game.combats.contents[0].startCombat()));
  await step("aiming", [], async () => {
    await use(player, "Edda", "Sword");
    await pickSquare(player, [12, 3]);
  });
  await step("a blind swing", [18, 3], () => roll(table, player));
  await step("a firebomb", threes, async () => {
    await use(player, "Ash", "Firebomb", { tab: "gear" });
    await pickSquare(player, [6, 3]);
    await roll(table, player);
  });
  await step("round 2", [5, 2, 4, 1], () => gm.run(() => game.combats.contents[0].nextRound()));
  await openPanel(player);
  await step("the fight's end", threes, () => gm.run(() => game.combats.contents[0].delete()));
  await step("an hour", threes, () => advance(gm, 6));
  await step("a gust", threes, async () => (await openPanel(gm)).locator('[data-action="gust"]').click());
  return { views, toldGM: await gm.page.locator(".chat-log").textContent() };
}

test("a player sees the same with hidden creatures all around as with none", async ({ table, browser }) => {
  test.setTimeout(300_000);
  const bare = await Table.open(browser, { generation: table.generation });
  const [haunted, plain] = await Promise.all([play(table, true), play(bare, false)]);
  await bare.close();
  for (const [step, view] of Object.entries(plain.views))
    expect.soft(haunted.views[step], step).toEqual(view);
  for (const name of ["Lurker", "Creeper", "Stowaway", "Warden"]) expect(haunted.toldGM).toContain(name);
  expect(bare.errors).toEqual([]);
});
