import type { Locator } from "@playwright/test";
import type { Seat } from "../harness";

/** Opens the sheet of a token's actor, or of one of its items, with no need of a canvas. */
export async function sheetOf(seat: Seat, name: string, item?: string, left = 20) {
  const id = await seat.withToken(
    name,
    async ({ actor }, { item, left }) => {
      const { sheet } = item ? actor.items.getName(item) : actor;
      await sheet.render({ force: true });
      sheet.setPosition({ left, top: 40 });
      return sheet.id;
    },
    { item, left },
  );
  return seat.page.locator(`[id="${id}"]`);
}

export const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });
export const stat = (sheet: Locator, path: string) => sheet.locator(`.lb-stat[data-key="system.${path}"]`);
export const row = (sheet: Locator, name: string) =>
  sheet.locator(".lb-thing").filter({ has: sheet.page().getByRole("button", { name, exact: true }) });

export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

export const systemOf = (seat: Seat, name: string) =>
  seat.withToken(name, ({ actor }) => actor.toObject().system);

/** What a sheet shows in place of a number that light has changed. */
export const shifted = (sheet: Locator, key: string) => sheet.locator(`[data-key$="${key}"] .lb-now`);
