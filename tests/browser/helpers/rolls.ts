import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table } from "../harness";

export const dialogOf = (seat: Seat) => seat.page.locator(".lb-roll-dialog");
export const lastCard = (seat: Seat) => seat.chat.locator(".lb-roll-card").last();
export const linesOf = (card: Locator) => card.getByRole("listitem");
export const hpOf = (seat: Seat, name: string) => seat.withToken(name, ({ actor }) => actor.system.hp.value);
export const statusesOf = (seat: Seat, name: string) =>
  seat.withToken(name, ({ actor }) => [...actor.statuses].sort());

/** Clicks an item by name, or a roll such as "save:wands", on a token's sheet, and puts the sheet away. */
export async function use(seat: Seat, name: string, what: string, { shift = false, tab = "" } = {}) {
  const id = await seat.withToken(name, async ({ actor }) => (await actor.sheet.render({ force: true })).id);
  const sheet = seat.page.locator(`[id="${id}"]`);
  const tabs = sheet.locator(`[data-action="tab"][data-tab="${tab || "rolls"}"]`);
  if (await tabs.count()) await tabs.click();
  const [kind, key] = what.split(":");
  const button =
    key === undefined
      ? sheet.locator("[data-item-id]:visible", { hasText: what }).locator('[data-action="useItem"]')
      : sheet.locator(`[data-action="roll"][data-kind="${kind}"]${key && `[data-key="${key}"]`}`);
  await button.first().click({ modifiers: shift ? ["Shift"] : [] });
  await seat.withToken(name, async ({ actor }) => void (await actor.sheet.close()));
  return dialogOf(seat);
}

/** Rolls these faces from the open dialog, and gives the card. */
export async function roll(table: Table, seat: Seat, ...faces: number[]) {
  table.dice(...faces);
  await dialogOf(seat).locator('[type="submit"]').click();
  await expect(dialogOf(seat)).toHaveCount(0);
  await table.settle();
  return lastCard(seat);
}

export async function pickSquare(seat: Seat, square: [number, number]) {
  await dialogOf(seat).getByRole("button", { name: "Pick a square" }).click();
  await seat.click(square);
  await expect(dialogOf(seat)).toContainText("The square");
}
