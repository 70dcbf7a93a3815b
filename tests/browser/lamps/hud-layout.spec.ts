import { expect, test } from "../harness";
import { floorOf, itemsOf } from "../helpers/inventory";
import { burning, foe, stack } from "../helpers/set-up";

const viewport = { width: 1024, height: 700 };

test("the HUD's panel and the hover text stay clear of every edge, at any zoom", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true, viewport });
  await gm.place({ name: "Ash", at: [5, 5], items: [burning("Lantern"), stack("Torch", 3), "Candle"] });
  const boxOf = (selector) => gm.page.locator(selector).boundingBox();
  const [controls, sidebar, hotbar] = await Promise.all(
    ["#scene-controls", "#sidebar", "#hotbar"].map(boxOf),
  );
  for (const [x, y, scale] of [
    [sidebar.x - 15, 15, 0.5],
    [controls.x + controls.width + 15, 350, 2],
    [sidebar.x - 15, hotbar.y - 15, 1],
  ]) {
    await gm.run(
      ([x, y, scale]) =>
        canvas.pan({ x: 550 + (innerWidth / 2 - x) / scale, y: 550 + (innerHeight / 2 - y) / scale, scale }),
      [x, y, scale],
    );
    await gm.page.mouse.click(x, y, { button: "right" });
    await table.settle();
    for (const selector of [".lb-hud-panel", "body > .lb-reason"]) {
      const box = await boxOf(selector);
      const gaps = [
        box.x - controls.x - controls.width,
        box.y,
        sidebar.x - box.x - box.width,
        hotbar.y - box.y - box.height,
      ];
      expect(Math.min(...gaps), `${selector} for a token at ${x}, ${y}`).toBeGreaterThan(0);
      expect(y < box.y || y > box.y + box.height, "it leaves the token in view").toBe(true);
    }
    await gm.page.keyboard.press("Escape");
  }
});

test("buttons with one label say which thing they mean", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.place(
    { name: "Ash", at: [5, 3], items: ["Dagger", "Dagger", "Sword"] },
    {
      name: "Porter",
      at: [6, 3],
      items: [burning("Torch", { had: 1200 }), stack("Torch", 4), burning("Lantern")],
    },
    { name: "Porter", at: [6, 4], items: [burning("Lantern")] },
    foe("Ogre", [5, 2]),
    foe("Ogre", [4, 3]),
  );
  await gm.run(async () => {
    for (const { actor } of canvas.scene.tokens.contents) {
      if (actor.type === "monster") await actor.toggleStatusEffect("dead", { active: true });
      for (const item of actor.items.filter(({ name }) => name !== "Lantern"))
        await game.system.api.setDown(item);
    }
  });
  const hud = await gm.openHud("Ash");
  await expect(hud.locator(".lb-hud-with button")).toHaveText(["Porter (1)", "Porter (2)"]);
  await expect(hud.getByRole("button", { name: /Pick up|Search/ })).toHaveText([
    "Pick up Dagger At your feet (1)",
    "Pick up Dagger At your feet (2)",
    "Pick up Sword",
    "Pick up Torch East · burning, 2 turns",
    "Pick up Torch East · ×4 · unlit, 6 turns",
    "Search the body: Ogre North",
    "Search the body: Ogre West",
  ]);
  await hud.getByRole("button", { name: "unlit" }).click();
  await expect.poll(() => itemsOf(gm, "Ash")).toEqual(["4 Torch"]);
  await expect.poll(() => floorOf(gm)).toEqual(["Dagger", "Dagger", "Sword", "Torch"]);
});

test("spent stubs share one row, and one click throws them all away", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  const spent = (name) => burning(name, { had: 0, carried: "packed" });
  const items = [
    spent("Torch"),
    spent("Torch"),
    spent("Torch"),
    spent("Lantern"),
    stack("Torch", 2),
    burning("Torch"),
  ];
  await gm.place({ name: "Ash", at: [5, 3], items });
  const hud = await gm.openHud("Ash");
  await expect(hud.locator(".lb-hud-name")).toHaveText(["Torch", "Lantern", "Torch ×2", "Torch ×3"]);
  await hud.getByRole("button", { name: "Throw away Torch" }).click();
  await expect.poll(() => itemsOf(gm, "Ash")).toEqual(["1 Lantern", "1 Torch", "2 Torch"]);
});
