import { expect } from "../../harness";
import { button, click } from "../../helpers/clicks";
import { addToCombat, expectTracker, header, press, row, tracker } from "../../helpers/combat";
import { floorOf, itemsOf } from "../../helpers/inventory";
import { useHud } from "../../helpers/lamps";
import { expectStatuses } from "../../helpers/light";
import { hpOf, linesOf, roll, use } from "../../helpers/rolls";
import { shifted } from "../../helpers/sheets";
import { FOES, LURKER, PARTY, type Company } from "./company";

const ORDERED = "*Brannoch Pip Hob Oriel Sister Ide Tamsin Wren";
const MONSTERS = "Giant rat Goblin Goblin firebrand";

export async function strikeBack({ table, gm, one, two }: Company) {
  await press(table, gm, "Next Round");
  const unordered = "*Pip Brannoch Hob Oriel Sister Ide Tamsin Wren";
  await expectTracker([one, two], `[Pip] ${unordered} [In the dark] ${MONSTERS}`);
  await expect(tracker(one)).toContainText("Only one side has light, so it goes first.");
  await expect(gm.chat.locator(".lb-initiative-card")).toHaveCount(0);

  await expect(tracker(two).locator(".lb-grip")).toHaveCount(0);
  await row(one, "Brannoch").dragTo(row(one, "Pip"));
  await expectTracker([one, two], `[Pip] ${ORDERED} [In the dark] ${MONSTERS}`);

  await one.target("Goblin firebrand", "Giant rat");
  await button(await one.openHud("Brannoch"), "Hurl Firebomb").click();
  await expect(await roll(table, one, 3, 19, 2)).toContainText(/Failure.*Success.*Goblin firebrand burns/s);
  expect([await hpOf(gm, "Goblin firebrand"), await hpOf(gm, "Giant rat")]).toEqual([6, 2]);
  expect(await itemsOf(one, "Brannoch")).not.toContain("1 Firebomb");
  await press(table, one, "End Turn");
}

export async function loseBothLamps({ table, gm, one, two }: Company) {
  await gm.dragToken("The Snuffer", [9, 12]);
  await addToCombat(table, gm, "The Snuffer");
  const [sisterIdeBurns, partyRolls, foesRoll] = [1, 2, 5];
  table.dice(sisterIdeBurns, partyRolls, foesRoll);
  await press(table, gm, "Next Round");
  const order = `[The Snuffer 5] *The Snuffer ${MONSTERS} [Pip 2] ${ORDERED.slice(1)}`;
  await expectTracker([one, two], order);
  await expectTracker(gm, order.replace("firebrand", `firebrand ${LURKER}`));
  await expect(two.chat.locator(".lb-initiative-card li")).toHaveText([/5\s+Foes/, /2\s+The party/]);
  expect(await hpOf(two, "Sister Ide")).toBe(4);

  await gm.target("Pip");
  await use(gm, "The Snuffer", "Snuffing pole");
  const blow = await roll(table, gm, 12, 4);
  await gm.sidebar("chat");
  table.dice(1);
  await click(table, button(blow, "Apply"));
  for (const seat of [gm, one])
    await expect(seat.chat.filter({ hasText: "Damage applied" })).toHaveText([/Against Pip/]);
  await gm.sidebar("combat");
  await expect(one.chat.last()).toContainText("Pip falls and drops Torch, which goes out.");
  expect(await floorOf(one)).toContain("Torch");
  await useHud(gm, "The Snuffer", "Shutter Lantern");
  for (const name of ["Pip", "Torch", "The Snuffer"])
    expect(await one.glowOf(name)).toEqual({ bright: 0, dim: 0 });

  await expectTracker([one, two], order);
  for (const holder of ["Pip", "The Snuffer"])
    await expect(header(one, holder)).toContainText("Light lost: order holds");
  await press(table, gm, "Next Turn");
  await expectTracker([one, two], order.replace("*The Snuffer Giant rat", "The Snuffer *Giant rat"));
}

export async function goOnInTheDark({ table, gm, one, two }: Company) {
  const [firebrandBurns, partyRolls, foesRoll] = [3, 6, 1];
  table.dice(firebrandBurns, partyRolls, foesRoll);
  await press(table, gm, "Next Round");
  expect(await hpOf(gm, "Goblin firebrand")).toBe(3);
  expect(await floorOf(two)).not.toContain("Burning oil");
  await expectStatuses(table, { dark: [...PARTY, ...FOES] });
  await expect(tracker(two)).toContainText("Nobody has light, so each side rolls a d6.");

  const sheet = await one.openSheet("Brannoch");
  await expect(sheet.getByLabel("Armour class", { exact: true })).toHaveValue("15");
  await expect(shifted(sheet, "armorClass.typed")).toHaveText("11");
  await one.closeWindows();
  for (const seat of table.seats) await seat.sidebar("chat");
  // Those whom he threw at are beyond a sword's reach.
  await one.run(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
  await use(one, "Brannoch", "Sword");
  await expect(linesOf(await roll(table, one, 2))).toContainText(["−4 Dark"]);

  await gm.dragToken("Goblin", [10, 13]);
  await gm.target("Brannoch");
  await use(gm, "Goblin", "Short sword");
  const card = await roll(table, gm, 11, 1);
  await expect(linesOf(card)).toHaveText(["11 on 1d20", "15 Usual AC", "−4 Dark", "1 on 1d6"]);
  await expect(card).toContainText(/AC 11\s+Hit/);
  for (const foe of FOES)
    expect((await gm.lightOf(foe)).modifiers).toEqual({ attack: 0, armorClass: 0, save: 0 });
}
