import type { Seat } from "../harness";

export async function openPanel({ page }: Seat) {
  await page.keyboard.press("KeyB");
  const panel = page.locator("#lampbearer-delve");
  await panel.waitFor();
  return panel;
}

export const reports = (seat: Seat) => seat.chat.locator(".lb-report:not(:has(.lb-report-secret))");
/** What the delve has whispered to the GMs. */
export const whispers = (seat: Seat) => seat.chat.locator(".lb-report-secret");
export const advance = (gm: Seat, turns: number) =>
  gm.run((count) => game.system.api.advanceTurns(count), turns);
export const undo = (gm: Seat) => gm.run(() => game.system.api.undoTurn());

export async function secondsLeft(seat: Seat, name: string) {
  return (await seat.lampsOf(name)).map((lamp) => lamp.secondsLeft);
}
