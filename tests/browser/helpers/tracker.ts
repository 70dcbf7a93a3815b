/** What the tracker's tests set up and read. */
import { expect } from "@playwright/test";
import type { Seat } from "../harness";
import { burning } from "./set-up";

export const foe = (name: string, at: [number, number], more = {}) => ({
  name,
  at,
  type: "monster",
  token: { disposition: -1 },
  ...more,
});

/** A torch and a candle with two each in their light, one ally alone in the dark, and two foes with a candle. */
export const TWO_LAMPS_AND_FOES = [
  { name: "Hilde", at: [3, 3], owner: "player1", items: [burning("Torch")] },
  { name: "Alda", at: [4, 3], owner: "player1" },
  { name: "Bram", at: [3, 4], owner: "player2" },
  { name: "Hob", at: [14, 3], owner: "player2", items: [burning("Candle")] },
  { name: "Cora", at: [15, 3], owner: "player2" },
  { name: "Dunn", at: [14, 4], owner: "player2" },
  { name: "Edda", at: [3, 14], owner: "player1" },
  foe("Cultist", [14, 14], { items: [burning("Candle")] }),
  foe("Acolyte", [15, 14]),
];

/** Adds these tokens to the fight, or else every token. */
export function enlist(gm: Seat, ...names: string[]) {
  return gm.run(async (wanted) => {
    const tokens = game.scenes.current.tokens.filter(({ name }) => !wanted.length || wanted.includes(name));
    await TokenDocument.implementation.createCombatants(tokens);
  }, names);
}

export async function joinAtTracker(table, name: string, options = {}): Promise<Seat> {
  const seat = await table.join(name, { canvas: false, ...options });
  await seat.sidebar("combat");
  return seat;
}

export const tracker = (seat: Seat) => seat.page.locator("#combat");
export const row = (seat: Seat, name: string) =>
  tracker(seat).locator(".combatant", { has: seat.page.getByText(name, { exact: true }) });
export const header = (seat: Seat, title: string) =>
  tracker(seat).locator(".lb-group", { has: seat.page.getByRole("heading", { name: title }) });

export async function press(table, seat: Seat, name: string, times = 1) {
  for (let count = 0; count < times; count++) {
    await tracker(seat).getByRole("button", { name, exact: true }).click();
    await table.settle();
  }
}

/** The tracker as drawn: "[Hilde 5] *Hilde Alda [In the dark] Edda", with each group's die, and a star on whose turn it is. */
function readTracker(seat: Seat) {
  return tracker(seat)
    .locator(".lb-group, .combatant")
    .evaluateAll((lines) =>
      lines
        .map((line) => {
          if (line.matches(".combatant"))
            return (line.matches(".active") ? "*" : "") + line.querySelector(".name").textContent;
          const die = line.querySelector(".lb-initiative-die");
          return `[${line.querySelector("h4").textContent}${die ? ` ${(die.value ?? die.textContent) || "–"}` : ""}]`;
        })
        .join(" "),
    );
}

export async function expectTracker(seats: Seat | Seat[], drawn: string) {
  for (const seat of [seats].flat())
    await expect.poll(() => readTracker(seat), { message: seat.name }).toBe(drawn);
}
