import type { Locator } from "@playwright/test";
import { BOTH_GENERATIONS, expect, test, type Seat, type Table } from "../harness";
import { button, click } from "../helpers/clicks";
import { burning, moveClock, TURN } from "../helpers/set-up";
import { enter, field, sheetOf, systemOf } from "../helpers/sheets";

async function share(table: Table, system = {}, items = []) {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place({ name: "Ash", at: [5, 5], owner: "player1", system, items });
  return { gm, player, gms: await sheetOf(gm, "Ash"), players: await sheetOf(player, "Ash") };
}

/** Keeps a seat's next write to an actor on its way until `meanwhile` is done. */
async function crossing(seat: Seat, write: () => Promise<unknown>, meanwhile: () => Promise<unknown>) {
  await seat.page.evaluate(() => {
    Actor.implementation._preUpdateOperation = () => {
      delete Actor.implementation._preUpdateOperation;
      return new Promise((resolve) => (globalThis.sendWrite = resolve));
    };
    globalThis.hasHeard = false;
    Hooks.once("updateActor", () => (globalThis.hasHeard = true));
  });
  await write();
  await meanwhile();
  await expect.poll(() => seat.page.evaluate(() => globalThis.hasHeard)).toBe(true);
  await seat.run(() => globalThis.sendWrite());
}

async function addParagraph(sheet: Locator, text: string) {
  await button(sheet.locator("prose-mirror"), "Edit").click();
  await sheet.page().keyboard.press("Control+End");
  await sheet.page().keyboard.type(`\n${text}`);
}

const skills = (...names: string[]) => ({ ownSkills: names.map((name) => ({ name })) });
const skillsOf = async (seat: Seat) => (await systemOf(seat, "Ash")).ownSkills.map(({ name }) => name);
const cross = (sheet: Locator, nth: number) => button(sheet.locator(".lb-skills"), "Delete").nth(nth);

test(
  "notes and descriptions keep what both wrote, even when a sheet is closed unsaved",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const sword = { from: "Sword", system: { description: "<p>Old</p>" } };
    const { gm, player, gms, players } = await share(table, { notes: "<p>Old</p>" }, [sword]);
    for (const sheet of [gms, players]) await button(sheet, "Notes").click();
    await addParagraph(gms, "Cursed");
    await addParagraph(players, "Owes ");
    await click(table, button(gms, "Save"));
    await player.page.keyboard.type("the guild");
    await click(table, button(players, "Save"));
    expect((await systemOf(gm, "Ash")).notes).toBe("<p>Old</p><p>Cursed</p><p>Owes the guild</p>");
    await expect(players.locator(".lb-prose")).toContainText("Cursed");
    expect(await player.notifications()).toEqual([expect.stringContaining("both kept")]);
    expect(await gm.notifications()).toEqual([]);

    await button(players, "Edit").click();
    await gm.withToken("Ash", ({ actor }) => actor.update({ "system.notes": "<p>New</p>" }));
    await click(table, button(players, "Save"));
    await expect(players.locator(".lb-prose"), "shut with no change").toHaveText("New");

    await addParagraph(await sheetOf(gm, "Ash", "Sword"), "Notched");
    await addParagraph(await sheetOf(player, "Ash", "Sword"), "Mine");
    await gm.closeWindows();
    await player.closeWindows();
    expect(await gm.withToken("Ash", ({ actor }) => actor.items.getName("Sword").system.description)).toBe(
      "<p>Old</p><p>Notched</p><p>Mine</p>",
    );
  },
);

test("entries that both add to one list are both kept, in that list", async ({ table }) => {
  const list = (...entries: string[]) => `<ul>${entries.map((entry) => `<li>${entry}</li>`).join("")}</ul>`;
  const { gm, gms, players } = await share(table, { notes: list("Rope") });
  for (const sheet of [gms, players]) await button(sheet, "Notes").click();
  await addParagraph(gms, "Oil");
  await addParagraph(players, "Chalk");
  await click(table, button(gms, "Save"));
  await click(table, button(players, "Save"));
  expect((await systemOf(gm, "Ash")).notes).toBe(list("Rope", "Oil", "Chalk"));
});

test("what is typed in a row stays with it while rows above go", async ({ table }) => {
  const { gm, player, gms, players } = await share(table, skills("Swim", "Ride", "Track", "Cook"));
  const { keyboard } = player.page;
  await field(players, "Name of the skill").nth(1).selectText();
  await keyboard.type("Dri");
  await click(table, cross(gms, 0));
  await keyboard.type("ve\n");
  await expect.poll(() => skillsOf(gm)).toEqual(["Drive", "Track", "Cook"]);

  await keyboard.type(" carts");
  await click(table, cross(gms, 0));
  await keyboard.press("Tab");
  await table.settle();
  expect(await skillsOf(gm), "its own row went").toEqual(["Track", "Cook"]);

  await gm.place({ name: "Camp", at: [7, 5], type: "floor", owner: "player1", items: ["Huge bonfire"] });
  const fire = await sheetOf(gm, "Camp", "Huge bonfire");
  await field(await sheetOf(player, "Camp", "Huge bonfire"), "Becomes")
    .nth(1)
    .fill("Embers");
  await click(table, button(fire.locator(".lb-stage").first(), "Delete"));
  await keyboard.press("Enter");
  await expect(field(fire, "Becomes").first()).toHaveValue("Embers");
  await expect(field(fire, "Becomes").last()).toHaveValue("Small fire");
});

test("changes that cross on their way to the server both count", async ({ table }) => {
  const system = { ...skills("Swim", "Ride", "Track"), xp: 9000 };
  const { gm, player, gms, players } = await share(table, system);
  const rename = (nth: number, name: string) => () =>
    enter(field(players, "Name of the skill").nth(nth), name);

  await crossing(player, rename(1, "Drive"), () => cross(gms, 0).click());
  await expect.poll(() => skillsOf(gm)).toEqual(["Drive", "Track"]);

  await crossing(player, rename(0, "Sail"), () => cross(gms, 0).click());
  await expect.poll(() => skillsOf(gm)).toEqual(["Track"]);
  expect(await player.notifications()).toEqual([
    "That row has just been removed, so the change was not stored.",
  ]);

  await crossing(
    player,
    () => enter(field(players, "XP"), "+250"),
    () => enter(field(gms, "XP"), "+100"),
  );
  await expect(field(gms, "XP")).toHaveValue("9350");
});

test("a number that changes while it is being typed over is replaced, never joined", async ({ table }) => {
  const { gm, player, players } = await share(table, { hp: { value: 9, max: 60 } }, [burning("Torch")]);
  const { keyboard } = player.page;
  const setHp = (hp: number) =>
    gm.withToken("Ash", ({ actor }, hp) => actor.update({ "system.hp.value": hp }), hp);
  for (const [before, meanwhile, after, stored] of [
    ["", 5, "5\n", 5],
    ["", 8, "5\n", 5],
    ["5", 7, "1\n", 51],
    ["51", 7, "\n", 51],
    ["51", 7, "\t", 51],
    ["-", 40, "2\n", 38],
  ] as const) {
    await field(players, "Hit points").selectText();
    await keyboard.type(before);
    await setHp(meanwhile);
    await keyboard.type(after.slice(0, -1));
    await keyboard.press(after.endsWith("\t") ? "Tab" : "Enter");
    await table.settle();
    expect((await systemOf(gm, "Ash")).hp.value, `${before}, ${meanwhile}, ${after}`).toBe(stored);
  }

  await field(await sheetOf(player, "Ash", "Torch"), "Turns left").selectText();
  await moveClock(gm, 4 * TURN);
  await keyboard.type("2\n");
  await table.settle();
  expect(await gm.lampsOf("Ash")).toMatchObject([{ secondsLeft: 2 * TURN }]);

  await field(players, "XP").fill("+7");
  await player.closeWindows();
  expect((await systemOf(gm, "Ash")).xp, "stored once as the sheet closes").toBe(7);
});
