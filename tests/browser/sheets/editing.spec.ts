import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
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
    stage.parentElement.querySelector<HTMLElement>("[data-action=addEntry]").click();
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
    [sheet, "Hit points", "-3", "4", "Hit points cannot be negative."],
    [sheet, "Strength", "<b>lots", "10", "Strength must be a number, and “<b>lots” is not one."],
    [sheet, "Level", "1.5", "1", "Level must be a whole number."],
    [sheet, "XP", "", "0", "XP cannot be blank."],
    [sheet, "Armour class", "-1", "10", "Armour class cannot be negative."],
    [sheet, "Name", " ", "Ash", "Name cannot be blank."],
    [sword, "Damage", "1d8+", "1d8", "Damage must be dice, such as 1d6+1, and “1d8+” is not."],
  ] as const) {
    await enter(field(within, label), typed);
    await expect(field(within, label)).toHaveValue(kept);
    expect((await gm.notifications()).at(-1)).toBe(message);
  }
  expect(table.writes).toEqual([]);

  await button(sheet, "Notes").click();
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await gm.page.keyboard.type("Owes ");
  await gm.withToken("Ash", ({ actor }) => actor.update({ "system.level": 2 }));
  await gm.page.keyboard.type("the guild");
  await button(sheet, "Character").click();
  await expect.poll(async () => (await systemOf(gm, "Ash")).notes).toContain("Owes the guild");

  await enter(field(sheet, "XP"), "1,200");
  await enter(field(sheet, "Attack"), "-1");
  await button(sheet, "Add a skill").click();
  await enter(field(sheet, "Name of the skill"), "Dowsing");
  await enter(field(sheet, "Dowsing"), "3");
  await expect
    .poll(() => systemOf(gm, "Ash"))
    .toMatchObject({ xp: 1200, attackBonus: -1, ownSkills: [{ name: "Dowsing", pips: 3 }] });
});
