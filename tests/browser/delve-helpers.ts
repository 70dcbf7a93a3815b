import type { Seat } from "./harness/seat";

/** For tests that never look at the map. */
export const NO_MAP = { canvas: false };

export const burning = (from: string, system = {}) => ({
  from,
  system: { lit: true, carried: "held", ...system },
});

export async function openPanel({ page }: Seat) {
  await page.keyboard.press("KeyB");
  const panel = page.locator("#lampbearer-delve");
  await panel.waitFor();
  return panel;
}

export const reports = (seat: Seat) => seat.chat.locator(".lb-report");
export const clockOf = (seat: Seat) => seat.run(() => game.time.worldTime);
export const moveClock = (gm: Seat, seconds: number) => gm.run((by) => game.time.advance(by), seconds);
export const advance = (gm: Seat, turns: number) =>
  gm.run((count) => game.system.api.advanceTurns(count), turns);
export const undo = (gm: Seat) => gm.run(() => game.system.api.undoTurn());
export const setOptions = (gm: Seat, options) =>
  gm.run((chosen) => game.settings.set("lampbearer", "options", chosen), options);

export async function secondsLeft(seat: Seat, name: string) {
  return (await seat.lampsOf(name)).map((lamp) => lamp.secondsLeft);
}

export function startFight(gm: Seat) {
  return gm.run(async () => {
    const scene = game.scenes.current;
    const combat = await Combat.create({ scene: scene.id, active: true });
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  });
}
