import { expect } from "../../harness";
import { button, click } from "../../helpers/clicks";
import { openPanel, reports, whispers } from "../../helpers/delve";
import { expectStatuses, reasonOf } from "../../helpers/light";
import { clockOf } from "../../helpers/set-up";
import { IN_THEIR_PLACES, passTurns, torchesOf, type Company } from "./company";

const REST = 4;

export async function passFiveTurns(company: Company) {
  const { table, gm, one, two } = company;
  await passTurns(company, REST, 3, REST, REST);
  const panel = await openPanel(gm);
  table.dice(2, REST);
  await button(panel, "Next turn").dblclick();
  await expect(panel.getByRole("heading", { name: "Turn 6" })).toBeVisible();
  await click(table, button(panel, "Undo"));
  await expect(panel.getByRole("heading", { name: "Turn 5" })).toBeVisible();
  await gm.closeWindows();

  expect(await clockOf(two)).toBe(3000);
  expect(await two.lampsOf("Pip")).toContainEqual({ name: "Torch", burning: true, secondsLeft: 600 });
  await expectStatuses(table, IN_THEIR_PLACES);
  await expect(reports(gm).last()).toContainText("Turn 5");
  await expect(whispers(gm).last()).toContainText("Exploration die 2");
  for (const player of [one, two]) {
    await expect(player.chat.filter({ hasText: /Exploration die|burnt out/ })).toHaveCount(0);
    await expect(player.chat.filter({ hasText: "Pip's torch is burning low." })).toHaveCount(1);
  }
  await expect(button(one.chat, "Light another")).toHaveCount(1);
  await expect(button(two.chat, "Light another")).toHaveCount(0);
}

export async function loseTheTorch(company: Company) {
  const { table, gm, one } = company;
  await passTurns(company, REST);
  for (const seat of table.seats) {
    await expect(seat.chat.getByText("Pip's torch has burnt out.")).toHaveCount(1);
    expect(await seat.glowOf("Pip")).toEqual({ bright: 0, dim: 0 });
  }
  const crowdedOut = ["Pip", "Brannoch", "Wren"];
  await expectStatuses(table, { ...IN_THEIR_PLACES, illuminated: ["Sister Ide", "Oriel"], dark: crowdedOut });
  for (const name of crowdedOut) {
    expect((await gm.lightOf(name)).exposure).toBe("illuminated");
    await expect(await reasonOf(one, name)).toContainText("Dark: crowded out");
  }

  await click(table, button(reports(one).last(), "Light another"));
  await expectStatuses(table, IN_THEIR_PLACES);
  expect(await gm.lampsOf("Pip")).toContainEqual({ name: "Torch", burning: true, secondsLeft: 3600 });
  expect(await torchesOf(gm, "Pip"), "the stub is cleared away").toEqual(["1 Torch", "1 Torch", "2 Torch"]);
  for (const seat of table.seats) await expect(button(seat.chat, "Light another")).toHaveCount(0);
}
