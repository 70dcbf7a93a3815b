import { expect, test } from "../harness";
import { violationsIn } from "../helpers/axe";
import { answer } from "../helpers/clicks";
import { openPanel, secondsLeft } from "../helpers/delve";
import { burning, moveClock } from "../helpers/set-up";

test("presets and single options take effect at once, bad numbers are refused, and no lamp gains or loses", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [5, 5], items: [burning("Lantern")] },
    { name: "Bryn", at: [25, 5], items: [burning("Candle")] },
  );
  await moveClock(gm, 1800);
  await (await openPanel(gm)).getByRole("button", { name: "Options" }).click();
  const window = gm.page.locator("#lampbearer-options");
  const chosenPreset = window.locator('[aria-pressed="true"] strong');
  await expect(chosenPreset).toHaveText("Standard");
  const violations = await violationsIn(gm, ".application.lampbearer .window-content");
  expect(violations).toEqual([]);

  await window.getByLabel("Armour class").selectOption("descending");
  await window.getByRole("button", { name: "Eight levels" }).click();
  await answer(gm, "Madness: Off → On");
  await expect(window.getByLabel("Madness")).toBeChecked();
  await expect(chosenPreset).toHaveText("Eight levels");
  await expect(window.getByLabel("Armour class")).toHaveValue("descending");

  await window.getByLabel("Dark penalty").fill("5");
  await window.getByLabel("Seconds in a round").fill("0");
  await window.getByLabel("Reach").focus();
  await expect(window.getByLabel("Seconds in a round")).toHaveValue("60");
  expect(await gm.notifications()).toContain("Seconds in a round must be a whole number from 1 to 600.");
  expect((await player.lightOf("Bryn")).modifiers.attack).toBe(-5);
  await expect(chosenPreset).toHaveCount(0);

  await gm.closeWindows();
  const menuOf = async (seat) => (await seat.sidebar("settings")).locator('[data-key="lampbearer.rules"]');
  await expect(await menuOf(player)).toHaveCount(0);
  await (await menuOf(gm)).click();
  await expect(window.getByLabel("Dark penalty")).toHaveValue("5");

  const fuel = async () => [...(await secondsLeft(player, "Ash")), ...(await secondsLeft(player, "Bryn"))];
  await window.getByLabel("Fuel by the die").check();
  await table.settle();
  await moveClock(gm, 6000);
  expect(await fuel()).toEqual([12600, 0]);
  await window.getByRole("button", { name: "Standard" }).click();
  await expect(gm.page.locator(".lb-question li")).toHaveText([
    "Dark penalty: 5 → 4",
    "Fuel by the die: On → Off",
    "Eight-level stealth: On → Off",
    "Madness: On → Off",
  ]);
  await answer(gm, "Choose Standard?", "No");
  await expect(window.getByLabel("Fuel by the die")).toBeChecked();
  await window.getByRole("button", { name: "Standard" }).click();
  await answer(gm, "Choose Standard?");
  await expect(window.getByLabel("Fuel by the die")).not.toBeChecked();
  await moveClock(gm, 600);
  expect(await fuel()).toEqual([12000, 0]);
});
