import { expect, test } from "../harness";
import { handOver } from "../helpers/clock";
import { secondsLeft } from "../helpers/delve";
import { burning, foe, moveClock, TURN } from "../helpers/set-up";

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

test("a tended lamp burns down once its monster is dead or on the party's side", async ({ table }) => {
  const gm = await table.join("gm");
  const tended = (from: string) => ({ items: [burning(from, { tended: true, duration: 6 * TURN })] });
  await gm.place(
    foe("Slain", [3, 3], tended("Torch")),
    foe("Careful", [6, 3], tended("Lantern")),
    foe("Giver", [9, 3], tended("Torch")),
    foe("Mule", [10, 3], { token: { disposition: 1 } }),
    foe("Charmed", [13, 3], tended("Torch")),
    foe("Guard", [16, 3], tended("Torch")),
  );
  await moveClock(gm, 100 * TURN);
  await gm.withToken(
    "Careful",
    async ({ actor }) => void (await game.system.api.setDown(actor.items.getName("Lantern"))),
  );
  table.dice(6);
  for (const name of ["Slain", "Careful"])
    await gm.withToken(name, ({ actor }) => actor.update({ "system.hp.value": 0 }));
  await handOver(gm, "Giver", "Torch", "Mule");
  await gm.withToken("Charmed", (token) => token.update({ disposition: 1 }));
  await moveClock(gm, TURN);
  const turnsLeft = {};
  for (const name of ["Torch", "Lantern", "Mule", "Charmed", "Guard"])
    turnsLeft[name] = (await secondsLeft(gm, name))[0] / TURN;
  expect(turnsLeft).toEqual({ Torch: 5, Lantern: 5, Mule: 5, Charmed: 5, Guard: 6 });
});
