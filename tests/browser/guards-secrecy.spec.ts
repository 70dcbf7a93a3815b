import { expect, test, type Seat } from "./harness";
import { Table } from "./harness/table";
import { advance, openPanel } from "./helpers/delve";
import { foe, hp, pickSquare, roll, use } from "./helpers/rolls";
import { burning } from "./helpers/set-up";
import { sheetOf } from "./helpers/sheets";
import { enlist } from "./helpers/tracker";

const hidden = { hidden: true };
const IN_THE_OPEN = [
  { name: "Ash", at: [3, 3], owner: "player1", system: hp(30), items: [burning("Torch"), "Firebomb"] },
  { name: "Bryn", at: [4, 3], owner: "player1" },
  { name: "Edda", at: [11, 3], owner: "player1", items: ["Sword"] },
  { ...foe("Cultist", [3, 12]), items: [burning("Candle")] },
  foe("Rat", [12, 12]),
  { name: "Warden", at: [3, 4], items: [burning("Lantern", { carried: "worn" })], token: hidden },
];
const UNSEEN = [
  { ...foe("Lurker", [12, 3], {}, hidden), items: [burning("Torch"), "Chalk"] },
  foe("Creeper", [6, 3], {}, hidden),
  foe("Corpse", [2, 3], {}, hidden),
  { name: "Stowaway", at: [4, 4], type: "hireling", items: [burning("Candle"), "Torch"], token: hidden },
];

/** All of ours that this user can read, hover over or hear. */
const viewOf = (seat: Seat) =>
  seat.run(() => ({
    pages: [...document.querySelectorAll(".chat-message, #combat .combatant, .lampbearer")].map((part) =>
      [
        part.textContent,
        ...[...part.querySelectorAll("*")].map((each) => each.dataset.tooltipText ?? each.ariaLabel),
      ]
        .join(" ")
        .replace(/\s+/g, " "),
    ),
    dice: game.messages.filter(({ visible }) => visible).map(({ rolls }) => rolls.map(({ total }) => total)),
    notifications: ui.notifications.history.map(({ text }) => text),
    light: game.scenes.current.tokens.filter((token) => !token.hidden).map(game.system.api.lightOf),
  }));

/** Plays one scene, and gives what the player saw after each step, and the GM's chat. */
async function play(table: Table, withUnseen: boolean) {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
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

test("dice and lamps of a hidden combatant leave no trace, and a victim that is hidden seems gone", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1", { canvas: false });
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Edda", at: [12, 3], owner: "player1" },
    { ...foe("Cultist", [3, 12]), items: [burning("Candle")] },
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
