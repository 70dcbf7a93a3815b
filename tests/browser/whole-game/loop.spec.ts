import { existsSync } from "node:fs";
import { join } from "node:path";
import { REAL_SCENES } from "../../../tools/bench/real-scenes";
import { expect, test, type Seat, type Table } from "../harness";
import { button, click } from "../helpers/clicks";
import { addToCombat, expectTracker, header, press } from "../helpers/combat";
import { openPanel } from "../helpers/delve";
import { lightFromStack, useHud } from "../helpers/lamps";
import { expectStatuses, reasonOf } from "../helpers/light";
import { linesOf, roll, use } from "../helpers/rolls";
import { shifted } from "../helpers/sheets";

const CRYPT = join(REAL_SCENES, "crypt-cultists.json");

/** Brannoch has AC 15, +1 to hit, +2 for Strength, and saves against death on 12. */
const WALK = [
  { status: "Dark", sheet: ["11", "−3", "16"], lines: ["−4 Dark"], hits: 9, save: "Failure" },
  { status: "Dim", sheet: ["13", "−1", "14"], lines: ["−2 Dim"], hits: 11, save: "Failure" },
  { status: "Illuminated", sheet: [], lines: [], hits: 13, save: "Success" },
];

const writesSince = (table: Table, count: number) => table.writes.slice(count).map(({ type }) => type);

async function lightTheTorch(table: Table, gm: Seat, player: Seat) {
  await useHud(gm, "Oriel", "Snuff Lantern");
  await useHud(player, "Pip", "Snuff Torch");
  await expectStatuses(table, { dark: ["Pip", "Brannoch"] });
  await lightFromStack(table, player, "Pip", "Torch");
  await useHud(player, "Brannoch", "Pip");
  await expectStatuses(table, { illuminated: ["Pip", "Brannoch"] });
  for (const seat of table.seats) expect(await seat.glowOf("Pip")).toEqual({ bright: 15, dim: 30 });
}

async function walk(table: Table, player: Seat, squares: [number, number][]) {
  for (const [index, { status, sheet: numbers, lines, hits, save }] of WALK.entries()) {
    const before = table.writes.length;
    await player.dragToken("Brannoch", squares[index]);
    expect(writesSince(table, before), "the move itself").toEqual(["Token"]);
    await expectStatuses(table, { [status.toLowerCase()]: ["Brannoch"] });
    await expect(await reasonOf(player, "Brannoch")).toContainText(`${status}:`);

    const sheet = await player.openSheet("Brannoch");
    await expect(sheet.locator(".lb-light-now h2")).toHaveText(status);
    const keys = ["armorClass.typed", "attackBonus", "saves.death"];
    await expect(keys.map((key) => shifted(sheet, key)).reduce((a, b) => a.or(b))).toHaveText(numbers);

    await use(player, "Brannoch", "Sword");
    const attack = await roll(table, player, 10, 1);
    await expect(linesOf(attack).filter({ hasText: /Dim|Dark/ })).toHaveText(lines);
    await expect(attack).toContainText(`Hits AC ${hits}`);
    await use(player, "Brannoch", "save:death");
    const saved = await roll(table, player, 13);
    await expect(linesOf(saved)).toHaveText(["13 on 1d20", ...lines]);
    await expect(saved).toContainText(save);
  }
}

async function playCombatUntilTheTorchDies(table: Table, gm: Seat, player: Seat) {
  await useHud(gm, "Oriel", "Light Lantern");
  await useHud(gm, "Hob", "Oriel");
  const before = table.writes.length;
  const panel = await openPanel(gm);
  await panel.getByLabel("How many turns to pass").fill("5");
  await click(table, button(panel, "Pass turns"));
  await gm.closeWindows();

  await addToCombat(table, gm, "Pip", "Brannoch", "Oriel", "Hob", "Tallow ooze");
  for (const seat of table.seats) await seat.sidebar("combat");
  await press(table, gm, "Begin Combat");
  await expectTracker(gm, "[Pip] *Pip Brannoch [Oriel] Oriel Hob [In the dark] Tallow ooze");
  await expectTracker(player, "[Pip] *Pip Brannoch [Oriel] Oriel Hob");
  await expect(header(player, "Pip")).toContainText("1 turn");

  const torch = async () => (await gm.lampsOf("Pip")).find(({ burning }) => burning)?.secondsLeft;
  await press(table, player, "End Turn");
  expect(await torch()).toBe(588);
  await press(table, gm, "Next Round", 9);
  await press(table, player, "End Turn", 2);
  await press(table, gm, "Next Turn", 2);
  expect(await torch()).toBe(12);
  await press(table, gm, "Next Turn");

  await expectTracker(gm, "[Oriel] *Oriel Brannoch Hob Pip [In the dark] Tallow ooze");
  await expectTracker(player, "[Oriel] *Oriel Brannoch Hob Pip");
  for (const seat of table.seats) {
    expect(await seat.glowOf("Pip")).toEqual({ bright: 0, dim: 0 });
    await expect(seat.chat.getByText("Pip's torch has burnt out.")).toHaveCount(1);
  }
  const written = new Set(writesSince(table, before));
  expect(written, "no lamp, actor or token").toEqual(
    new Set(["Setting", "ChatMessage", "Combat", "Combatant", "User"]),
  );
  await useHud(gm, "Oriel", "Shutter Lantern");
  await expectStatuses(table, { dark: ["Pip", "Brannoch"] });
}

/** `squares` are dark, dim and illuminated by Pip's torch, with no wall between them. */
function playTheLoop(...squares: [number, number][]) {
  test("a torch is lit, changes a companion's numbers, leads a fight and dies", async ({ table }) => {
    const [gm, player] = [
      await table.join("gm", { canvas: true }),
      await table.join("player1", { canvas: true }),
    ];
    await test.step("light it", () => lightTheTorch(table, gm, player));
    await test.step("walk out of its light and back", () => walk(table, player, squares));
    await test.step("fight until it dies", () => playCombatUntilTheTorchDies(table, gm, player));
  });
}

test.describe("in the demo dungeon", () => {
  test.use({ world: "demo" });
  playTheLoop([1, 13], [3, 13], [9, 13]);
});

test.describe(existsSync(CRYPT) ? "on a published map" : `skipped, as there is no map at ${CRYPT}`, () => {
  test.skip(!existsSync(CRYPT));
  test.use({ world: { scene: CRYPT } });
  playTheLoop([17, 23], [17, 25], [17, 27]);
});
