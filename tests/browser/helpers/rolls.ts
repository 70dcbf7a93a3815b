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

/** Targets tokens without the mouse, whether or not they can be seen. */
export const aimAt = (seat: Seat, ...names: string[]) =>
  seat.run((wanted) => {
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    for (const name of wanted)
      canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: false });
  }, names);

/** Opens the dialog for an item as its hotbar macro does, with no sheet. */
export async function openRoll(seat: Seat, name: string, item: string) {
  await seat.withToken(name, ({ actor }, item) => game.system.api.useItem(actor.uuid, item), item);
  return dialogOf(seat);
}

/** Uses an item at once, as Shift does. Gives the refusal, or else the text of its card. */
export function useAtOnce(seat: Seat, name: string, item: string): Promise<string> {
  return seat.withToken(
    name,
    async ({ actor }, item) => {
      const before = game.messages.size;
      await game.system.api.useItem(actor.uuid, item, { shiftKey: true });
      if (game.messages.size === before) return ui.notifications.history.at(-1)?.text;
      const card = new DOMParser().parseFromString(game.messages.contents[before].content, "text/html");
      return card.body.textContent.replace(/\s+/g, " ");
    },
    item,
  );
}
