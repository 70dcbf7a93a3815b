import { expect, test } from "../harness";
import { itemsOf } from "../helpers/inventory";
import { useHud } from "../helpers/lamps";
import { burning, moveClock, stack, TURN } from "../helpers/set-up";

test("a torch's life from the HUD: lit from the stack, snuffed, relit, spent and replaced", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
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
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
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

test("in a fight, a lamp needs an open flame or a tinderbox's luck", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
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
