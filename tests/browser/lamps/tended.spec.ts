import { expect, test } from "../harness";
import { moveClock, TURN } from "../helpers/set-up";

test("a bonfire that the GM places waits, tended, and dies down by stages once it is not", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const entry = (await gm.openPack("gear")).getByText("Huge bonfire", { exact: true });
  await entry.dragTo(gm.page.locator("body"), { targetPosition: await gm.pointOf([9, 6]) });
  await table.settle();
  await moveClock(gm, 100 * TURN);
  expect(await gm.glowOf("Huge bonfire")).toEqual({ bright: 95, dim: 155 });

  await gm.withToken("Huge bonfire", ({ actor }) => {
    const [fire] = actor.items.contents;
    return fire.update({ system: { hadAt: game.time.worldTime, tended: false } });
  });
  await moveClock(gm, 45 * TURN);
  await gm.closeWindows();
  await expect(await gm.openHud("Huge bonfire")).toContainText(/4 campfires\s+3 turns/);
  expect(await gm.glowOf("Huge bonfire")).toEqual({ bright: 40, dim: 55 });
});

test("a monster's lamp is tended until a character takes it", async ({ table }) => {
  const gm = await table.join("gm");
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
