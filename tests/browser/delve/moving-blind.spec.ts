import { expect, test } from "../harness";
import { advance, openPanel, reports, whispers } from "../helpers/delve";
import { setOptions } from "../helpers/set-up";

test("moving blind: the ruler shows the pace, obstacles hurt, drift is the GM's secret and the map hides", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place({
    name: "Ash",
    at: [5, 5],
    owner: "player1",
    system: { movement: 30 },
    items: ["Torch", "Tinderbox"],
  });
  const colorAt = async (column: number) => {
    let color;
    await player.dragToken("Ash", [column, 5], async () => {
      color = await player.withToken("Ash", (token) => token.object.ruler.shown.color);
      await player.hover([5, 5]);
    });
    return color;
  };
  const [blue, amber, red] = [0x6fc3ff, 0xffc466, 0xff5544];
  expect([await colorAt(8), await colorAt(9), await colorAt(12)]).toEqual([blue, amber, red]);

  const seesMap = () => player.run(() => canvas.visibility.explored.visible);
  expect(await seesMap()).toBe(true);
  await setOptions(gm, { harsh: true, hideMapInDark: true });
  expect(await seesMap()).toBe(false);
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Rough ground" }).click();
  await expect(panel).toContainText("a sixth of full speed");
  expect([await colorAt(6), await colorAt(7)]).toEqual([blue, amber]);

  table.dice(7);
  await panel.getByRole("button", { name: "Check for an obstacle" }).click();
  await expect(reports(player).last()).toContainText(
    /Ash stumbles. The rough ground costs 1 hp.*needed 6 or less/s,
  );
  expect(await gm.withToken("Ash", ({ actor }) => actor.system.hp.value)).toBe(3);

  table.dice(4, 4, 4, 4, 8, 12);
  await advance(gm, 4);
  await expect(whispers(gm).last()).toContainText("Drift: 60° right.");
  await panel.getByRole("button", { name: "Still" }).click();
  await expect(whispers(gm).last(), "12, less 2 for one turn walked").toContainText("Drift: 90° right.");
  await expect(player.page.locator(".chat-log")).not.toContainText("Drift");

  await player.withToken("Ash", ({ actor }) => game.system.api.light(actor.items.getName("Torch")));
  expect(await seesMap()).toBe(true);
  expect([blue, amber, red]).not.toContain(await colorAt(8));
});
