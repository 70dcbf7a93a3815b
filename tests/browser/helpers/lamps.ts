import type { Seat, Table } from "../harness";
import { button, click } from "./clicks";

/** Clicks one of our buttons under a token's HUD, then closes the HUD. */
export async function useHud(seat: Seat, token: string, label: string) {
  const hud = await seat.openHud(token);
  await hud.getByRole("button", { name: label, exact: true }).click();
  await seat.page.keyboard.press("Escape");
  await seat.run(() => null);
}

/** Lights one lamp out of a token's stack of them. */
export async function lightFromStack(table: Table, seat: Seat, name: string, lamp: string) {
  const stack = (await seat.openHud(name)).getByRole("group", { name: lamp }).filter({ hasText: "×" });
  await click(table, button(stack, `Light ${lamp}`));
  await seat.page.keyboard.press("Escape");
}
