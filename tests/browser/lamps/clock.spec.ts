import { expect, test } from "../harness";
import { beginCombat, step, useLampButton } from "../helpers/clock";
import { advance, openPanel, reports, secondsLeft, undo } from "../helpers/delve";
import { burning, clockOf, moveClock, TURN } from "../helpers/set-up";

test("a lamp that is lit or filled before an Undo burns from where that leaves the clock", async ({
  table,
}) => {
  const [gm, secondTab] = [await table.join("gm"), await table.join("gm2")];
  const lantern = burning("Lantern", { duration: 6 * TURN, had: 6 * TURN });
  await gm.place(
    { name: "Ash", at: [3, 3], items: [burning("Torch"), "Torch"] },
    { name: "Bryn", at: [4, 3], items: [lantern, "Flask of oil"] },
    { name: "Cora", at: [5, 3], items: [burning("Lantern", { duration: 7 * TURN }), "Flask of oil"] },
  );
  const left = async () =>
    (await Promise.all(["Ash", "Bryn", "Cora"].map((name) => secondsLeft(gm, name)))).flat();
  await advance(gm, 6);
  await useLampButton(gm, "Ash", "Light another");
  await useLampButton(gm, "Bryn", "Light another");
  await useLampButton(gm, "Cora", "Refill Lantern from a flask");
  await undo(secondTab);
  expect(await left()).toEqual([6 * TURN, 6 * TURN, 7 * TURN]);
  await advance(gm, 6);
  expect(await left()).toEqual([0, 0, TURN]);
});

test("a lamp follows two rewinds in a row, and burns for what passes after a step back with no GM", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await moveClock(gm, 3 * TURN);
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Bryn", at: [4, 3], owner: "player1", items: ["Torch"] },
  );
  await gm.run(() => Promise.all([game.time.set(1200), game.time.set(600)]));
  await moveClock(gm, TURN);
  expect(await secondsLeft(gm, "Ash")).toEqual([5 * TURN]);

  await beginCombat(gm, "Ash", "Bryn");
  await gm.leave();
  await step(player, "nextTurn");
  await player.withToken("Bryn", ({ actor }) => game.system.api.light(actor.items.getName("Torch")));
  await step(player, "previousTurn");
  await step(player, "nextTurn", { times: 2 });
  expect(await clockOf(player)).toBe(2 * TURN + 60);
  expect(await secondsLeft(player, "Bryn")).toEqual([6 * TURN - 30]);
});

test("a spent torch that is picked up stays out after an Undo", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [3, 3], items: [burning("Torch")] });
  await gm.withToken(
    "Ash",
    async ({ actor }) => void (await game.system.api.setDown(actor.items.getName("Torch"))),
  );
  await advance(gm, 6);
  await gm.withToken("Torch", ({ actor, parent }) =>
    game.system.api.pickUp(parent.tokens.getName("Ash"), actor.items.contents[0]),
  );
  await undo(gm);
  expect(await gm.lampsOf("Ash")).toEqual([{ name: "Torch", burning: false, secondsLeft: 0 }]);
  expect((await gm.lightOf("Ash")).status).toBe("dark");
});

test("the Delve panel tells of a lamp that the GM empties, and offers to relight a spent one that gets fuel", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Torch", { had: TURN }), "Torch"] },
    { name: "Bryn", at: [4, 3], owner: "player1", items: [burning("Lantern", { had: 0 }), "Flask of oil"] },
  );
  const panel = await openPanel(gm);
  const click = async (bearer: string, name: string | RegExp) => {
    await panel
      .locator("[data-uuid], [data-lamp]", { hasText: bearer })
      .getByRole("button", { name })
      .click();
    await table.settle();
  };
  await click("Ash", "Take a turn of fuel");
  await expect(reports(gm)).toHaveText([/Ash's torch/]);
  await click("Ash", "Add a turn of fuel");
  await click("Ash", /Relight/);
  expect(await gm.lampsOf("Ash")).toContainEqual({ name: "Torch", burning: true, secondsLeft: TURN });

  await useLampButton(gm, "Bryn", "Refill Lantern from a flask");
  await click("Bryn", /Relight/);
  expect(await gm.lampsOf("Bryn")).toEqual([{ name: "Lantern", burning: true, secondsLeft: 24 * TURN }]);
});
