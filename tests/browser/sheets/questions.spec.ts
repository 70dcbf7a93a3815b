import { expect, test } from "../harness";
import { violationsIn } from "../helpers/axe";
import { answer, button, click } from "../helpers/clicks";
import { itemsOf } from "../helpers/inventory";
import { burning, moveClock, stack } from "../helpers/set-up";
import { enter, field, sheetOf, systemOf } from "../helpers/sheets";

test("a refill that would waste fuel asks first, and so does packing a lit lamp from its list", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place({
    name: "Ash",
    at: [5, 5],
    items: [burning("Lantern"), stack("Flask of oil", 2), stack("Lumes", 2)],
  });
  await moveClock(gm, 60);
  const sheet = await sheetOf(gm, "Ash", "Lantern");
  await button(sheet, "Refill Lantern with lumes").click();
  await expect(gm.page.locator(".lb-question")).toBeVisible();
  expect(await violationsIn(gm, ".application:has(.lb-question) .window-content")).toEqual([]);
  await answer(gm, "room for only 1 min, so 5 turns 9 min of the lume would be wasted", "No");
  await button(sheet, "Refill Lantern from a flask").click();
  await answer(gm, "23 turns 9 min of the flask", "No");
  expect(await itemsOf(gm, "Ash")).toEqual(["2 Flask of oil", "1 Lantern", "2 Lumes"]);
  await button(sheet, "Refill Lantern from a flask").click();
  await answer(gm, "Refill it anyway?");
  await expect(field(sheet, "Turns left")).toHaveValue("24");

  await field(sheet, "Carried").selectOption("packed");
  await answer(gm, "Packing Lantern puts it out", "No");
  await expect(field(sheet, "Carried")).toHaveValue("held");
  await field(sheet, "Kind").selectOption("torch");
  await expect(field(sheet, "Kind")).toHaveValue("lantern");
  expect(await gm.notifications()).toEqual(["Put Lantern out before changing its kind."]);
});

test("a lamp takes the figures of the kind chosen, and asks before it loses its own", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place({ name: "Ash", at: [5, 5], owner: "player1" });
  const sheet = await sheetOf(player, "Ash");
  await button(sheet, "Gear").click();
  await click(table, button(sheet, "Add Lamp"));
  const lamp = player.page.locator(".lb-item-sheet");
  const stored = () => gm.withToken("Ash", ({ actor }) => actor.items.contents[0].toObject());
  await expect(field(lamp, "Kind").locator("option")).toHaveText([
    "Torch",
    "Lantern",
    "Candle",
    "Light spell",
  ]);

  await field(lamp, "Kind").selectOption("lantern");
  await expect.poll(stored).toMatchObject({
    name: "Lantern",
    system: { radii: { illuminated: 30, dim: 40 }, duration: 14400, refillable: true, openFlame: false },
  });
  await enter(field(lamp, "Dim to (ft)"), "60");
  await enter(field(lamp, "Name"), "Beacon");
  await table.settle();
  await field(lamp, "Kind").selectOption("torch");
  await answer(player, "Beacon has figures of its own", "Keep its own");
  await expect.poll(stored).toMatchObject({ system: { kind: "torch", radii: { dim: 60 } } });
  await field(lamp, "Kind").selectOption("candle");
  await answer(player, "the standard Candle", "Replace them");
  await expect.poll(stored).toMatchObject({ name: "Beacon", system: { kind: "candle", radii: { dim: 15 } } });

  await gm.run(() =>
    Item.create({ name: "Odd", type: "lamp" }).then(({ sheet }) => sheet.render(true).then(() => null)),
  );
  const odd = gm.page.locator(".lb-item-sheet");
  for (const [kind, dim] of Object.entries({
    spell: 50,
    fire: 55,
    continual: 50,
    burningOil: 40,
    darkness: 15,
    torch: 30,
  })) {
    await field(odd, "Kind").selectOption(kind);
    await expect(field(odd, "Dim to (ft)"), kind).toHaveValue(String(dim));
  }
});

test("leaving a lamp-holder asks when it would lose a place", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [burning("Torch")] },
    { name: "Bryn", at: [6, 5], owner: "player1" },
    { name: "Cole", at: [5, 6], owner: "player2" },
  );
  for (const name of ["Cole", "Bryn"]) {
    await field(await sheetOf(gm, name), "Keeping with").selectOption({ label: "Ash" });
    await table.settle();
  }
  await field(await sheetOf(gm, "Cole"), "Keeping with").press("ArrowUp");
  await answer(gm, "Give up the place that Cole has", "No");
  expect((await systemOf(gm, "Cole")).with.order).toBe(1);
});
