import { expect, test } from "../harness";
import { advance, openPanel, reports, secondsLeft, undo, whispers } from "../helpers/delve";
import { burning, clockOf, moveClock } from "../helpers/set-up";

test("turns pass and are undone, the die stays private, and a dead torch is replaced from its one notice", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [burning("Torch"), "Torch", "Tinderbox"] },
    { name: "Bryn", at: [6, 5], items: [burning("Lantern")] },
    ...[3, 4, 5, 6, 7].map((column) => ({ name: `Friend ${column}`, at: [column, 6] })),
  );
  let panel = await openPanel(gm);
  table.dice(1, 4, 1, 2, 3, 4);
  await panel.getByLabel("How many turns").fill("4");
  await panel.getByLabel("How many turns").press("Enter");
  await expect(whispers(gm)).toContainText("Encounter: turns 1, 3");
  await panel.getByRole("button", { name: "Next turn" }).dblclick();
  await expect(panel.locator("h2")).toHaveText("Turn 6");

  await gm.reload();
  panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Undo" }).click();
  await expect(reports(player).locator("h3")).toHaveText(["Turns 1–4", "Turn 5"]);
  await expect(panel.locator("h2")).toHaveText("Turn 5");
  expect(await secondsLeft(player, "Ash")).toContain(600);
  await expect(reports(player).last()).toContainText("Ash's torch is burning low.");
  await expect(whispers(gm).last()).toContainText("Exploration die 3: A hazard.");
  await expect(player.page.locator(".chat-log")).not.toContainText(/Exploration die|Encounter|hazard/);

  await panel.getByRole("button", { name: "Next turn" }).click();
  await expect(panel.locator('[data-unlit="crowdedOut"]')).toHaveText(/^[^,]+,[^,]+,[^,]+$/);
  await expect(reports(player).filter({ hasText: "Ash's torch has burnt out." })).toHaveCount(1);
  await reports(player).last().getByRole("button", { name: "Light another" }).click();
  await expect(panel.locator('[data-unlit="crowdedOut"]')).toHaveCount(0);
  expect(await secondsLeft(player, "Ash")).toEqual([3600]);

  await panel.getByRole("button", { name: "New delve" }).click();
  await gm.page.locator('.dialog [data-action="yes"]').click();
  await expect(panel.locator("h2")).toHaveText("Turn 0");
  await expect(panel.getByRole("button", { name: "Undo" })).toBeDisabled();
  expect(await clockOf(gm)).toBe(3600);
});

test("a bad number of turns is refused with the reason, and two GM tabs make one roll and one summary", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const second = await table.join("gm2");
  const player = await table.join("player1");
  await gm.place({ name: "Ash", at: [5, 5], items: [burning("Torch")] });
  for (const count of [0, -1, 1.5, 1001]) {
    await expect(advance(gm, count)).rejects.toThrow(`from 1 to 1000, not ${count}`);
  }
  await expect(advance(player, 1)).rejects.toThrow("Only a GM");
  await expect(undo(gm)).rejects.toThrow("no turn to undo");
  expect(await clockOf(gm)).toBe(0);

  await advance(second, 5);
  await moveClock(second, 600);
  await expect(reports(player)).toHaveText([/Turns 1–5.*burning low/s, /burnt out/]);

  await undo(second);
  expect(await clockOf(gm), "the calendar's ten minutes stay").toBe(600);
  await advance(gm, 1000);
  await expect(reports(player).last()).toContainText("Turns 1–1000");
  expect(await clockOf(gm)).toBe(600_600);
});
