import { expect, test } from "../harness";
import { advance } from "../helpers/delve";
import { burning } from "../helpers/set-up";

test("a thief's hearing sharpens unlit, and with a candle far enough ahead the thief is a scout", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [2, 5], items: [burning("Torch")] },
    {
      name: "Wren",
      at: [12, 5],
      owner: "player1",
      system: { sight: "dimTrained" },
      items: ["Candle", "Tinderbox"],
    },
  );
  const rollOf = async (skill: string) => {
    const sheet = await player.openSheet("Wren");
    await sheet.locator(`[data-kind="skill"][data-key="${skill}"]`).click();
    const terms = await player.page.locator(".lb-roll-terms").textContent();
    await player.closeWindows();
    return terms;
  };
  await advance(gm, 1);
  expect(await rollOf("listen")).not.toContain("Sharpened hearing");
  await advance(gm, 1);
  expect(await rollOf("listen")).toContain("Sharpened hearing");

  await player.withToken("Wren", ({ actor }) => game.system.api.light(actor.items.getName("Candle")));
  expect(await player.lightOf("Wren")).toMatchObject({ status: "dim", modifiers: { attack: 0 } });
  expect(await rollOf("stealth")).toContain("Scouting ahead");
  await player.dragToken("Wren", [11, 5]);
  expect(await rollOf("stealth"), "15 ft beyond the torch's light").not.toContain("Scouting ahead");
});
