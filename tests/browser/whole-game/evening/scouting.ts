import { expect, type Seat } from "../../harness";
import { button, click } from "../../helpers/clicks";
import { reports } from "../../helpers/delve";
import { lightFromStack, useHud } from "../../helpers/lamps";
import { expectStatuses } from "../../helpers/light";
import { dialogOf, linesOf, roll, use } from "../../helpers/rolls";
import { shifted } from "../../helpers/sheets";
import { IN_THEIR_PLACES, passTurns, type Company } from "./company";

async function eastDoor(seat: Seat) {
  await seat.hover([14, 13]);
  const id = await seat.run(() => canvas.scene.walls.find(({ door, c }) => door && c[0] === 1500).id);
  return seat.page.locator(`.door-control[data-wall-id="${id}"]`);
}

async function goUnlit(company: Company) {
  const { table, one } = company;
  await one.dragToken("Wren", [14, 14]);
  await click(table, await eastDoor(one));
  await one.dragToken("Wren", [17, 14]);
  await expectStatuses(table, { dark: ["Wren"] });
  const sheet = await one.openSheet("Wren");
  await expect(shifted(sheet, "attackBonus")).toHaveText("−4");
  await expect(shifted(sheet, "search")).toHaveText("impossible");
  await button(sheet, "Roll Search").click();
  await expect(dialogOf(one).getByRole("alert")).toContainText("Search is impossible in the dark");
  await expect(dialogOf(one).locator('[type="submit"]')).toBeDisabled();
  await one.closeWindows();

  await one.openSheet("Wren");
  await passTurns(company, 4);
  await expect(shifted(sheet, "listen")).toHaveCount(0);
  await passTurns(company, 4);
  await expect(shifted(sheet, "listen")).toHaveText("3 in 6");
  await expect(reports(one).last()).toContainText("+1 to listen: Wren.");
  await use(one, "Wren", "skill:listen");
  const card = await roll(table, one, 3);
  await expect(linesOf(card)).toHaveText(["2 Listen", "+1 Sharpened hearing"]);
  await expect(card).toContainText("Success");
}

async function goByCandle({ table, one }: Company) {
  await lightFromStack(table, one, "Wren", "Candle");
  const sheet = await one.openSheet("Wren");
  await expect(sheet.locator(".lb-light-now")).toContainText(/Dim.*No penalties/s);
  await expect(shifted(sheet, "stealth"), "too near the lantern").toHaveCount(0);
  await one.closeWindows();

  await one.dragToken("Wren", [20, 14]);
  expect(await one.lightOf("Wren")).toMatchObject({
    status: "dim",
    modifiers: { attack: 0, armorClass: 0, save: 0 },
  });
  await use(one, "Wren", "skill:stealth");
  const card = await roll(table, one, 4);
  await expect(linesOf(card)).toHaveText(["3 Stealth", "+1 Scouting ahead"]);
  await expect(card).toContainText("Success");
}

export async function scout(company: Company) {
  const { table, gm, one } = company;
  await goUnlit(company);
  await goByCandle(company);

  await one.dragToken("Wren", [14, 14]);
  await click(table, await eastDoor(one));
  await one.dragToken("Wren", [9, 14]);
  await useHud(one, "Wren", "Snuff Candle");
  expect(await gm.glowOf("Wren")).toEqual({ bright: 0, dim: 0 });
  await expectStatuses(table, IN_THEIR_PLACES);
}
