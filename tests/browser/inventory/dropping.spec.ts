import { expect, test } from "../harness";
import { floorOf, itemsOf } from "../helpers/inventory";
import { turnOnVision } from "../helpers/light";
import { burning, foe } from "../helpers/set-up";

test("a lamp dropped in the dark finds a companion, and treats anyone else as bare floor", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await turnOnVision(gm);
  const items = Array(6).fill(burning("Lantern", { shuttered: true, carried: "worn" }));
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items },
    { name: "Bryn", at: [6, 5], owner: "player2" },
    foe("Lurker", [4, 5]),
    { name: "Prisoner", at: [12, 5] },
    { name: "Spy", at: [5, 4], owner: "player2", token: { hidden: true } },
    { name: "Traitor", at: [5, 6], owner: "player2", token: { disposition: -2 } },
  );
  const dropOn = ([column, row]) =>
    player.withToken(
      "Ash",
      ({ actor }, point) =>
        void Hooks.call("dropCanvasData", canvas, {
          type: "Item",
          uuid: actor.items.contents[0].uuid,
          ...point,
        }),
      { x: 100 * column + 50, y: 100 * row + 50 },
    );
  expect(await player.withToken("Bryn", ({ object }) => object.visible)).toBe(false);

  await dropOn([6, 5]);
  await expect.poll(() => player.notifications()).toEqual(["Ash hands over Lantern."]);
  expect([await itemsOf(gm, "Bryn"), await floorOf(gm)]).toEqual([["1 Lantern"], []]);

  const squares = [
    [4, 4],
    [4, 5],
    [12, 5],
    [5, 4],
    [5, 6],
  ];
  for (const [index, square] of squares.entries()) {
    await dropOn(square);
    await expect
      .poll(async () => (await player.notifications()).slice(1))
      .toEqual(Array(index + 1).fill("Ash sets down Lantern."));
  }
  expect(await floorOf(gm)).toHaveLength(squares.length);
});
