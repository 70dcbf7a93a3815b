/** What the tests that play a whole game do and read. */
import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table } from "../harness";

/** Clicks, and waits until everyone has seen what that set off. */
export async function click(table: Table, button: Locator) {
  await button.click();
  await table.settle();
}

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });

/** What a sheet shows in place of a number that light has changed. */
export const shifted = (sheet: Locator, key: string) => sheet.locator(`[data-key$="${key}"] .lb-now`);

/** Checks on every client that these tokens have these statuses: `{ dim: ["Hob"] }`. */
export async function expectStatuses(table: Table, expected: Record<string, string[]>) {
  const wanted = Object.entries(expected).flatMap(([status, names]) => names.map((name) => [name, status]));
  for (const seat of table.seats) {
    const found = await seat.page.evaluate(
      (names) =>
        names.map((name) => [name, game.system.api.lightOf(canvas.scene.tokens.getName(name)).status]),
      wanted.map(([name]) => name),
    );
    expect(Object.fromEntries(found), seat.name).toEqual(Object.fromEntries(wanted));
  }
}

/** Hovers a token, and gives the label that explains its light. */
export async function reasonOf(seat: Seat, name: string) {
  await seat.hover(name);
  return seat.page.locator("body > .lb-reason");
}

/** Lights one lamp out of a token's stack of them. */
export async function lightFromStack(table: Table, seat: Seat, name: string, lamp: string) {
  const stack = (await seat.openHud(name)).getByRole("group", { name: lamp }).filter({ hasText: "×" });
  await click(table, button(stack, `Light ${lamp}`));
  await seat.page.keyboard.press("Escape");
}

/** Selects tokens and puts them in the fight from the HUD. */
export async function addToFight(table: Table, gm: Seat, ...names: string[]) {
  await gm.select(...names);
  await click(table, button(await gm.openHud(names[0]), "Toggle Combat"));
  await gm.page.keyboard.press("Escape");
  await gm.page.keyboard.press("Escape");
}
