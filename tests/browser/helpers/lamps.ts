import type { Seat } from "../harness";

/** Clicks one of our buttons under a token's HUD, then closes the HUD. */
export async function useHud(seat: Seat, token: string, label: string) {
  const hud = await seat.openHud(token);
  await hud.getByRole("button", { name: label, exact: true }).click();
  await seat.page.keyboard.press("Escape");
  await seat.run(() => null);
}

/** Every item that a token's actor has, as "2 Torch", in order of name. */
export function itemsOf(seat: Seat, token: string): Promise<string[]> {
  return seat.withToken(token, ({ actor }) =>
    actor.items.contents
      .toSorted((a, b) => a.name.localeCompare(b.name) || a.system.quantity - b.system.quantity)
      .map((item) => `${item.system.quantity} ${item.name}`),
  );
}

/** The names of the things on the floor. */
export function floorOf(seat: Seat): Promise<string[]> {
  return seat.run(() =>
    game.scenes.current.tokens.filter(({ actor }) => actor?.type === "floor").map(({ name }) => name),
  );
}
