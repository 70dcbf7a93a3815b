import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { setOptions } from "../helpers/set-up";
import { enter, field, sheetOf, systemOf } from "../helpers/sheets";

test("a fire's stages keep every change, however fast they come", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Camp", at: [5, 5], type: "floor", items: ["Bonfire"] });
  const sheet = await sheetOf(gm, "Camp", "Bonfire");
  const stages = sheet.locator(".lb-stage");
  const stored = () =>
    gm.withToken("Camp", ({ actor }) =>
      actor.items.getName("Bonfire").system.laterStages.map(({ name, duration }) => [name, duration]),
    );

  // In one task, so that none of the three is stored before the next is made.
  await stages.first().evaluate((stage) => {
    const [name, turns] = stage.querySelectorAll("input");
    for (const [input, value] of [
      [name, "Embers"],
      [turns, "2"],
    ] as const) {
      input.value = value;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }
    stage.parentElement.querySelector<HTMLElement>("[data-action=addRow]").click();
  });
  await expect(stages).toHaveCount(3);
  await button(stages.nth(1), "Delete").click();
  await expect.poll(stored).toEqual([
    ["Embers", 1200],
    [expect.any(String), expect.any(Number)],
  ]);
  await expect(field(stages.last(), "Becomes")).not.toHaveValue("Small fire");
});

test("the picture is picked by those who may browse files", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place({ name: "Ash", at: [5, 5], owner: "player1" });
  const sheet = await sheetOf(player, "Ash");
  await button(sheet, "Change the picture").click();
  expect((await player.notifications()).at(-1)).toContain("You may not browse files.");

  const path = "systems/lampbearer/icons/torch.svg";
  await button(await sheetOf(gm, "Ash"), "Change the picture").click();
  await gm.page.getByLabel("Path").fill(path);
  await gm.page.keyboard.press("Enter");
  await expect(sheet.locator(".lb-portrait img")).toHaveAttribute("src", path);
});

test("a bad value is refused with the name of its field, which keeps what it had, and good values are stored", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], items: ["Sword"] });
  const sheet = await sheetOf(gm, "Ash");
  const sword = await sheetOf(gm, "Ash", "Sword", 910);
  table.writes.splice(0);
  for (const [within, label, typed, kept, message] of [
    [sheet, "XP", "-3", "0", "XP cannot be negative."],
    [sheet, "Listen", "87", "1", "Listen cannot be more than 6."],
    [sheet, "Strength", "<b>lots", "10", "Strength must be a number, and “<b>lots” is not one."],
    [sheet, "Level", "1.5", "1", "Level must be a whole number."],
    [sheet, "XP", "", "0", "XP cannot be blank."],
    [sheet, "Armour class", "-11", "10", "Armour class cannot be negative."],
    [sheet, "Name", " ", "Ash", "Name cannot be blank."],
    [
      sword,
      "Damage",
      "99999d99999",
      "1d8",
      "Damage can have at most 100 dice and no number over 1000, so “99999d99999” is too much.",
    ],
    [sword, "Damage", "1d8+", "1d8", "Damage must be dice, such as 1d6+1, and “1d8+” is not."],
  ] as const) {
    await enter(field(within, label), typed);
    await expect(field(within, label)).toHaveValue(kept);
    expect((await gm.notifications()).at(-1)).toBe(message);
  }
  expect(table.writes).toEqual([]);

  await enter(field(sword, "Damage"), "1-6");
  await expect(field(sword, "Damage")).toHaveValue("1d6");
  await enter(field(sheet, "XP"), "1,200");
  await enter(field(sheet, "Attack"), "-1");
  await button(sheet, "Add a skill").click();
  await enter(field(sheet, "Name of the skill"), "Dowsing");
  await enter(field(sheet, "Dowsing"), "3");
  await expect
    .poll(() => systemOf(gm, "Ash"))
    .toMatchObject({ xp: 1200, attackBonus: -1, ownSkills: [{ name: "Dowsing", pips: 3 }] });
});

test("a sign adds or takes away, except where a number can be negative", async ({ table }) => {
  const gm = await table.join("gm");
  const system = { xp: 9000, coins: { gp: 9000 }, hp: { value: 9, max: 20 }, attackBonus: 3 };
  await gm.place({ name: "Ash", at: [5, 5], system, items: ["Torch"] });
  const sheet = await sheetOf(gm, "Ash");
  const torch = await sheetOf(gm, "Ash", "Torch", 910);
  await button(sheet, "Gear").click();
  for (const [within, label, typed, shown] of [
    [sheet, "XP", "+250", "9250"],
    [sheet, "XP", "+250", "9500"],
    [sheet, "XP", "9500+1,000", "10500"],
    [sheet, "Gold", "−250", "8750"],
    [sheet, "Gold", "-9000", "8750"],
    [sheet, "Hit points", "+2", "11"],
    [sheet, "Hit points", "-30", "0"],
    [sheet, "Armour class", "+1", "11"],
    [sheet, "Attack", "+1", "+1"],
    [sheet, "Number of Torch", "+2", "3"],
    [torch, "Turns left", "-1.5", "4.5"],
  ] as const) {
    await enter(field(within, label), typed);
    await table.settle();
    await expect(field(within, label), `${label} ${typed}`).toHaveValue(shown);
  }
  expect(await gm.notifications()).toEqual(["Gold cannot be negative."]);

  await setOptions(gm, { armorClass: "descending" });
  await enter(field(sheet, "Armour class"), "-1");
  await expect.poll(async () => (await systemOf(gm, "Ash")).armorClass.typed).toBe(20);
  await enter(field(sheet, "Armour class"), "25");
  expect((await gm.notifications()).at(-1)).toBe("Armour class cannot be more than 19.");
});

test("a double click on a skill's cross deletes one skill", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], system: { ownSkills: [{ name: "Swim" }, { name: "Ride" }] } });
  const sheet = await sheetOf(gm, "Ash");
  await button(sheet.locator(".lb-skills"), "Delete").first().click();
  await expect(field(sheet, "Swim")).toHaveCount(0);
  // The second click, with the next row now under the pointer.
  await gm.page.mouse.down({ clickCount: 2 });
  await gm.page.mouse.up({ clickCount: 2 });
  await table.settle();
  expect((await systemOf(gm, "Ash")).ownSkills).toMatchObject([{ name: "Ride" }]);
});
