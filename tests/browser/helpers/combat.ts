import { expect, type Seat, type Table } from "../harness";
import { button, click } from "./clicks";
import { burning, foe } from "./set-up";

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

/** Adds these tokens to the combat, or else every token. */
export function enlist(gm: Seat, ...names: string[]) {
  return gm.run(async (wanted) => {
    const tokens = game.scenes.current.tokens.filter(({ name }) => !wanted.length || wanted.includes(name));
    await TokenDocument.implementation.createCombatants(tokens);
  }, names);
}

export async function joinAtTracker(table, name: string): Promise<Seat> {
  const seat = await table.join(name);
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

/** Selects tokens and puts them in the combat from the HUD. */
export async function addToCombat(table: Table, gm: Seat, ...names: string[]) {
  await gm.select(...names);
  await click(table, button(await gm.openHud(names[0]), "Toggle Combat"));
  await gm.page.keyboard.press("Escape");
  await gm.page.keyboard.press("Escape");
}

export async function startCombat(gm: Seat) {
  await gm.run(async () => {
    const scene = game.scenes.current;
    const combat = await Combat.create({ scene: scene.id, active: true });
    const fighters = scene.tokens.filter(({ actor }) => actor.type !== "floor");
    await combat.createEmbeddedDocuments(
      "Combatant",
      fighters.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden })),
    );
  });
  await track(gm, "startCombat");
}

/** Clicks one of the combat tracker's buttons. */
export async function track(gm: Seat, action: string) {
  await (await gm.sidebar("combat")).locator(`[data-action="${action}"]`).click();
  if (action === "endCombat") await gm.page.locator('.dialog [data-action="yes"]').click();
  await gm.sidebar("chat");
  await gm.run(() => null);
}

export const diceCards = (seat) => seat.page.locator(".chat-log .lb-initiative-card");

/** Three by a torch and two foes by another, all run by one player. */
export const TWO_SIDES = [
  { name: "Ash", at: [3, 3], owner: "player1", items: [burning("Torch")] },
  { name: "Bryn", at: [4, 3], owner: "player1" },
  { name: "Cora", at: [3, 4], owner: "player1" },
  foe("Orc", [20, 14], { owner: "player1", items: [burning("Torch")] }),
  foe("Rat", [21, 14], { owner: "player1" }),
];
