import { expect, test } from "./harness";
import { floorOf, itemsOf, useHud } from "./helpers/lamps";
import { burning, moveClock, stack } from "./helpers/set-up";

const TURN = 600;

test("a torch's life from the HUD: lit from the stack, snuffed, relit, spent and replaced", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  const held = (from) => ({ from, system: { carried: "held" } });
  await gm.place({
    name: "Ash",
    at: [5, 3],
    owner: "player1",
    items: [stack("Torch", 3), held("Sword"), held("Shield")],
  });

  await (await player.openHud("Ash")).getByRole("button", { name: "Light Torch" }).dblclick({ delay: 0 });
  await table.settle();
  await player.page.keyboard.press("Escape");
  expect(await itemsOf(gm, "Ash")).toEqual(["1 Shield", "1 Sword", "1 Torch", "2 Torch"]);
  expect(await player.glowOf("Ash")).toEqual({ bright: 15, dim: 30 });
  expect(await player.notifications()).toEqual(["Ash puts away Shield to free a hand."]);

  await moveClock(gm, 2 * TURN);
  await useHud(player, "Ash", "Snuff Torch");
  await moveClock(gm, 10 * TURN);
  expect(await player.glowOf("Ash")).toEqual({ bright: 0, dim: 0 });
  expect((await gm.lampsOf("Ash")).map((lamp) => lamp.secondsLeft).sort()).toEqual([4 * TURN, 6 * TURN]);

  await player.withToken("Ash", ({ actor }) =>
    game.system.api.light(actor.items.find((item) => item.system.had)),
  );
  await player.dragToken("Ash", [5, 13]);
  await expect((await player.openHud("Ash")).locator(".lb-hud-panel"), "low on the screen").toBeInViewport({
    ratio: 1,
  });
  await player.page.keyboard.press("Escape");
  await moveClock(gm, 4 * TURN);
  expect((await player.lightOf("Ash")).status).toBe("dark");
  await useHud(player, "Ash", "Light another");
  expect(await itemsOf(gm, "Ash")).toEqual(["1 Shield", "1 Sword", "1 Torch", "1 Torch"]);
  expect((await player.lightOf("Ash")).status).toBe("illuminated");
});

test("a lantern is shuttered, worn, and refilled from a flask and with lumes", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  const items = [burning("Lantern"), stack("Flask of oil", 1), stack("Lumes", 5)];
  await gm.place({ name: "Ash", at: [5, 3], owner: "player1", items });
  const lantern = async () => (await gm.lampsOf("Ash"))[0];

  await useHud(player, "Ash", "Shutter Lantern");
  await moveClock(gm, 13 * TURN);
  expect(await lantern()).toMatchObject({ burning: true, secondsLeft: 11 * TURN });
  expect(await player.glowOf("Ash")).toEqual({ bright: 0, dim: 0 });

  await useHud(player, "Ash", "Unshutter Lantern");
  await useHud(player, "Ash", "Wear Lantern");
  await useHud(player, "Ash", "Refill Lantern with lumes");
  expect(await lantern()).toMatchObject({ burning: true, secondsLeft: 23 * TURN });
  expect(await player.glowOf("Ash")).toEqual({ bright: 30, dim: 40 });

  await moveClock(gm, 30 * TURN);
  await useHud(player, "Ash", "Refill Lantern from a flask");
  expect(await lantern(), "nothing relights itself").toMatchObject({
    burning: false,
    secondsLeft: 24 * TURN,
  });
  expect(await itemsOf(gm, "Ash")).toEqual(["1 Lantern", "3 Lumes"]);
});

test("U11: a torch set down goes on burning, and is picked up whole", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const [first, second] = [await table.join("player1"), await table.join("player2")];
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [burning("Torch", { had: 4 * TURN })] },
    { name: "Bryn", at: [6, 3], owner: "player2" },
  );
  await useHud(first, "Ash", "Set down Torch");
  expect([await floorOf(second), await itemsOf(gm, "Ash")]).toEqual([["Torch"], []]);
  expect((await second.lightOf("Bryn")).status).toBe("illuminated");

  await moveClock(gm, TURN);
  await useHud(second, "Bryn", "Pick up Torch");
  expect(await first.lampsOf("Bryn")).toEqual([{ name: "Torch", burning: true, secondsLeft: 3 * TURN }]);
  expect(await floorOf(first)).toEqual([]);

  await test.step("R14: winding the clock back returns what burnt in other hands, and no more", async () => {
    await moveClock(gm, -6 * TURN);
    expect(await first.lampsOf("Bryn")).toMatchObject([{ secondsLeft: 4 * TURN }]);
    await moveClock(gm, 6 * TURN);
  });

  table.dice(2);
  await useHud(second, "Bryn", "Drop Torch");
  expect(await first.lampsOf("Torch")).toEqual([{ name: "Torch", burning: false, secondsLeft: 3 * TURN }]);
});

test("R11: a bonfire that the GM places waits, tended, and dies down by stages once it is not", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const entry = (await gm.openPack("gear")).getByText("Huge bonfire", { exact: true });
  await entry.dragTo(gm.page.locator("body"), { targetPosition: await gm.pointOf([9, 6]) });
  await table.settle();
  await moveClock(gm, 100 * TURN);
  expect(await gm.glowOf("Huge bonfire")).toEqual({ bright: 95, dim: 155 });

  await gm.withToken("Huge bonfire", ({ actor }) => {
    const [fire] = actor.items.contents;
    return fire.update({ system: { ...fire.system.stamp(), tended: false } });
  });
  await moveClock(gm, 45 * TURN);
  await gm.closeWindows();
  await expect(await gm.openHud("Huge bonfire")).toContainText(/4 campfires\s+3 turns/);
  expect(await gm.glowOf("Huge bonfire")).toEqual({ bright: 40, dim: 55 });
});

test("a monster's lamp is tended until a character takes it", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  await gm.place({ name: "Ash", at: [5, 3] }, { name: "Warden", at: [6, 3], type: "monster" });
  await gm.withToken("Warden", async ({ actor }) => {
    const [torch] = await actor.createEmbeddedDocuments("Item", [{ name: "Torch", type: "lamp" }]);
    await game.system.api.light(torch);
    await game.time.advance(36_000);
    const floor = await game.system.api.setDown(torch);
    await game.system.api.pickUp(game.scenes.current.tokens.getName("Ash"), floor.actor.items.contents[0]);
  });
  await moveClock(gm, TURN);
  expect(await gm.lampsOf("Ash")).toEqual([{ name: "Torch", burning: true, secondsLeft: 5 * TURN }]);
});

test("in a fight, a lamp needs an open flame or a tinderbox's luck", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1");
  await gm.place({ name: "Ash", at: [5, 3], owner: "player1", items: [stack("Torch", 1)] });
  await gm.withToken("Ash", async (token) => {
    const combat = await Combat.create({ scene: token.parent.id, active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId },
    ]);
    await combat.startCombat();
  });
  await useHud(player, "Ash", "Light Torch");
  expect(await player.notifications()).toEqual([
    "In a fight, Ash needs a tinderbox or an open flame within reach.",
  ]);

  await gm.withToken("Ash", ({ actor }) =>
    actor.createEmbeddedDocuments("Item", [
      { name: "Tinderbox", type: "gear", system: { use: "tinderbox" } },
    ]),
  );
  for (const [face, catches] of [
    [3, false],
    [2, true],
  ] as const) {
    table.dice(face);
    await useHud(player, "Ash", "Light Torch");
    await expect(player.chat.last()).toContainText(`rolled ${face}`);
    expect((await gm.lampsOf("Ash"))[0].burning).toBe(catches);
  }
});
