import { expect } from "../../harness";
import { button, click } from "../../helpers/clicks";
import { addToCombat, expectTracker, press, row, tracker } from "../../helpers/combat";
import { openPanel } from "../../helpers/delve";
import { floorOf, itemsOf } from "../../helpers/inventory";
import { expectStatuses } from "../../helpers/light";
import { hpOf, lastCard, roll, statusesOf, use } from "../../helpers/rolls";
import { FOES, LURKER, PARTY, type Company } from "./company";

const KEEPS_HOLD = 4;

export async function meetMonsters({ table, gm, one, two }: Company) {
  await gm.dragToken("Goblin", [7, 15]);
  await gm.dragToken("Goblin firebrand", [11, 15]);
  await gm.dragToken("Giant rat", [11, 14]);
  await gm.dragToken(LURKER, [8, 11]);
  await addToCombat(table, gm, ...PARTY, ...FOES, LURKER);
  for (const seat of table.seats) await seat.sidebar("combat");

  await button(tracker(gm), "Roll surprise").click();
  table.dice(2, ...PARTY.map(() => KEEPS_HOLD));
  await click(table, gm.page.locator(".dialog").getByRole("button", { name: "Roll" }));
  const sides = one.chat.locator(".lb-surprise-card li");
  await expect(sides).toHaveText([
    /2\s+The party: surprised/,
    /–\s+Foes: not surprised\s+They saw your light/,
  ]);

  await press(table, gm, "Begin Combat");
  const party = "[Pip] Pip Brannoch Wren [Sister Ide] Sister Ide Hob Oriel Tamsin";
  await expectTracker([one, two], `${party} [In the dark] *Giant rat Goblin Goblin firebrand`);
  await expect(tracker(one).locator(".lb-turn-surprised")).toHaveCount(PARTY.length);
  await expect(tracker(one)).toContainText("The surprised miss this round.");
  await expect(row(gm, LURKER)).toBeVisible();
  for (const player of [one, two]) {
    await openPanel(player);
    await player.hover([8, 11]);
    expect(await player.page.content()).not.toContain(LURKER);
    expect(await player.withToken(LURKER, ({ object }) => object.visible)).toBe(false);
    await player.closeWindows();
  }
}

export async function shatterTheLantern({ table, gm, two }: Company) {
  await press(table, gm, "Next Turn");
  await gm.target("Sister Ide");
  await use(gm, "Goblin", "Short sword");
  await roll(table, gm, 15, 1, 2);
  await expect(lastCard(two)).toContainText(/Lantern shatters.*Sister Ide burns/s);
  expect(await itemsOf(two, "Sister Ide")).not.toContain("1 Lantern");
  expect([await hpOf(two, "Sister Ide"), await statusesOf(two, "Sister Ide")]).toEqual([5, ["burning"]]);

  expect(await floorOf(two)).toContain("Burning oil");
  expect(await two.glowOf("Burning oil")).toMatchObject({ bright: 40 });
  await expectStatuses(table, { illuminated: [...PARTY, ...FOES] });
}
