import { expect, test } from "../harness";
import { addToScene, badgeOf, lightStatuses, turnOnVision } from "../helpers/light";

test("a player's client follows lights, doors and moves with no GM and no write", async ({ table }) => {
  const gm = await table.join("gm");
  await turnOnVision(gm);
  await addToScene(gm, "AmbientLight", { x: 250, y: 550, config: { bright: 15, dim: 30 } });
  const [door] = await addToScene(gm, "Wall", { c: [600, 500, 600, 600], door: 1, ds: 1 });
  const party = ["Near", "Middle", "Far"];
  await gm.place(...party.map((name, index) => ({ name, at: [4 + 3 * index, 5], owner: "player1" })));
  await addToScene(gm, "Token", { name: "Marker", x: 300, y: 700 });
  expect(await lightStatuses(gm, ...party, "Marker")).toEqual(["illuminated", "dim", "dark", "illuminated"]);
  await gm.leave();

  const player = await table.join("player1", { canvas: true });
  const badges = async () => [
    await badgeOf(player, "Near"),
    await badgeOf(player, "Middle"),
    await badgeOf(player, "Far"),
  ];
  expect(await badges()).toEqual(["full", "half", "empty"]);
  expect((await player.lightOf("Middle")).modifiers).toEqual({ attack: -2, armorClass: -2, save: -2 });

  await player.page.locator(`.door-control[data-wall-id="${door._id}"]`).click();
  await table.settle();
  expect(await badges()).toEqual(["full", "empty", "empty"]);

  const writes = table.writes.length;
  const midStride = await player.withToken("Near", async (token) => {
    await token.update({ x: 1500 });
    return { lagging: token.x !== 1500, ...game.system.api.lightOf(token) };
  });
  expect(midStride).toMatchObject({ lagging: true, status: "dark", modifiers: { attack: -4 } });
  await player.dragToken("Far", [3, 3]);
  expect(table.writes.length - writes).toBe(2);

  await player.reload();
  expect(await badges()).toEqual(["empty", "empty", "full"]);
});
