import { SEATS } from "../../../stand-in/shared/users";
import { expect, type Seat } from "../../harness";
import { button, click } from "../../helpers/clicks";
import { itemsOf } from "../../helpers/inventory";
import { lightFromStack, useHud } from "../../helpers/lamps";
import { expectStatuses, openPrepareScene, reasonOf } from "../../helpers/light";
import { DUNGEON } from "../../helpers/set-up";
import { IN_THEIR_PLACES, PARTY, torchesOf, type Company } from "./company";

async function openTheDemo({ table, gm }: Company) {
  await button(gm.chat, "Open the demo dungeon").click();
  await expect(gm.page.getByText("Every street lamp in Tallowgate")).toBeVisible();
  await gm.closeWindows();
  // The ownership window is Foundry's own, and the stand-in has none.
  await gm.run(async (seats) => {
    for (const actor of game.actors.filter(({ flags }) => flags.lampbearer?.seat))
      await actor.update({ ownership: { [seats[actor.flags.lampbearer.seat]._id]: 3 } });
  }, SEATS);
  await (await gm.sidebar("scenes")).getByText(DUNGEON).click({ button: "right" });
  await click(table, gm.page.locator(".context-item", { hasText: "Activate" }));
  await gm.sidebar("chat");
  for (const seat of table.seats)
    await seat.page.waitForFunction((name) => canvas.ready && canvas.scene.name === name, DUNGEON);
}

async function openGear(seat: Seat, name: string) {
  const sheet = await seat.openSheet(name);
  await sheet.getByRole("navigation").getByText("Gear").click();
  return sheet;
}

export async function equip(company: Company) {
  const { table, gm, two } = company;
  await openTheDemo(company);
  await openPrepareScene(gm);
  await expect(gm.page.getByText("Nothing here will surprise you.")).toBeVisible();
  await gm.closeWindows();
  await gm.page.locator('[data-control="tokens"]').click();

  const sheet = await openGear(two, "Sister Ide");
  await expect(sheet.locator(".lb-load")).toHaveText("9 of 13 slots");
  const pack = await two.openPack("gear");
  for (const name of ["Torch", "Torch", "Lantern", "Flask of oil", "Candle", "Candle"]) {
    await pack.getByText(name, { exact: true }).dragTo(sheet.locator(".lb-load"));
    await table.settle();
  }
  await expect(sheet.locator(".lb-load")).toHaveText("14 of 13 slots Overloaded: half speed");
  expect(await itemsOf(gm, "Sister Ide")).toEqual(
    expect.arrayContaining(["4 Torch", "1 Lantern", "1 Flask of oil", "2 Candle"]),
  );

  // Hob stands 15 ft off, and things pass from hand to hand.
  await two.closeWindows();
  await two.dragToken("Hob", [6, 15]);
  await openGear(two, "Sister Ide");
  for (const [name, count] of [["Torch", "3"], ["Flask of oil"]]) {
    const thing = sheet.locator(".lb-thing", { has: two.page.getByText(name, { exact: true }) });
    await thing.hover();
    await button(thing, "Give").click();
    const dialog = two.page.locator(".dialog");
    await dialog.getByRole("combobox").selectOption({ label: "Hob" });
    if (count) await dialog.getByLabel("How many").fill(count);
    await click(table, dialog.getByRole("button", { name: "Give" }));
  }
  await expect(sheet.locator(".lb-load")).toHaveText("10 of 13 slots");
  const spares = async (name) => (await itemsOf(gm, name)).filter((item) => /Torch|oil/.test(item));
  expect(await spares("Sister Ide")).toEqual(["1 Torch"]);
  expect(await spares("Hob")).toEqual(["3 Flask of oil", "5 Torch"]);
  await two.closeWindows();
  await two.sidebar("chat");
  await two.dragToken("Hob", [4, 14]);
}

export async function lightUp({ table, gm, one, two }: Company) {
  // The demo's party arrives with two lamps burning.
  await useHud(one, "Pip", "Snuff Torch");
  await useHud(two, "Oriel", "Snuff Lantern");
  await expectStatuses(table, { dark: PARTY });

  await lightFromStack(table, one, "Pip", "Torch");
  expect(await torchesOf(gm, "Pip")).toEqual(["1 Torch", "1 Torch", "3 Torch"]);
  await useHud(two, "Sister Ide", "Light Lantern");
  await useHud(two, "Sister Ide", "Wear Lantern");
  for (const seat of table.seats) {
    expect(await seat.glowOf("Pip")).toEqual({ bright: 15, dim: 30 });
    expect(await seat.glowOf("Sister Ide")).toEqual({ bright: 30, dim: 40 });
  }

  for (const name of ["Brannoch", "Wren"]) await useHud(one, name, "Pip");
  for (const name of ["Oriel", "Tamsin", "Hob"]) await useHud(two, name, "Sister Ide");
  await expectStatuses(table, IN_THEIR_PLACES);
  await expect(await reasonOf(two, "Hob")).toHaveText(
    "Dim: the lantern's two bright places are taken (Oriel, Sister Ide)",
  );
}
