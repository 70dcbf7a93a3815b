import { BOTH_GENERATIONS, expect, test, type Seat } from "../harness";
import { button, click } from "../helpers/clicks";
import { enlist } from "../helpers/combat";
import { enter, field, sheetOf } from "../helpers/sheets";

const placeAnother = (gm: Seat, name: string) =>
  gm.run(async (name) => {
    const scene = game.scenes.current;
    const token = await game.actors.getName(name).getTokenDocument({ x: 0, y: 0 }, { parent: scene });
    return (await scene.createEmbeddedDocuments("Token", [token]))[0].uuid;
  }, name);

test("a monster's new tokens have the hit points that were typed, and roll for a book's average", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const placedHp = async (name: string) =>
    gm.run((uuid) => fromUuidSync(uuid).actor.system.hp.value, await placeAnother(gm, name));

  await gm.run(() => game.system.api.importMonster("Chief: AC 5, HD 6+3, hp 30"));
  await gm.run(() => game.system.api.importMonster("Ogre: AC 5, HD 4 (18hp)"));
  await gm.run(() =>
    Actor.create({ name: "Brute", type: "monster", system: { hp: { value: 30, max: 30 } } }),
  );
  table.dice(1, 1, 1, 2);
  expect([await placedHp("Chief"), await placedHp("Brute"), await placedHp("Ogre")]).toEqual([30, 30, 5]);

  await gm.run(() => Actor.create({ name: "Troll", type: "monster" }, { renderSheet: true }));
  const sheet = gm.page.locator(".lb-monster-sheet");
  const rolls = field(sheet, "Each new token rolls its hit points");
  await enter(field(sheet, "Hit dice"), "2");
  table.dice(8, 8);
  await click(table, button(sheet, "Roll hit points"));
  await expect(rolls).toBeChecked();
  await enter(field(sheet, "Most hit points"), "30");
  await enter(field(sheet, "Hit points"), "30");
  await expect(rolls).not.toBeChecked();
  await table.settle();
  expect(await placedHp("Troll")).toBe(30);
  await click(table, rolls);
  table.dice(3, 4);
  expect(await placedHp("Troll")).toBe(7);
});

test(
  "tokens, cards and the tracker follow a new name, unless a token has its own",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await gm.place(
      { name: "Ash", at: [5, 5], owner: "player1" },
      { name: "Rat", at: [7, 5], type: "monster" },
    );
    await gm.run((uuid) => fromUuidSync(uuid).update({ name: "A stranger" }), await placeAnother(gm, "Ash"));
    await enlist(gm, "Ash");
    const sheet = await sheetOf(player, "Ash");
    await enter(field(sheet, "Name"), "Rowan");
    await enter(field(await sheetOf(gm, "Rat"), "Name"), "Whiskers");
    await table.settle();
    await placeAnother(gm, "Rowan");
    await placeAnother(gm, "Rat");
    expect(await gm.run(() => game.scenes.current.tokens.map(({ name }) => name))).toEqual([
      "Rowan",
      "Whiskers",
      "A stranger",
      "Rowan",
      "Rat",
    ]);
    await expect(await gm.sidebar("combat")).toContainText("Rowan");
    await button(sheet, "Roll Death").click({ modifiers: ["Shift"] });
    await expect(player.chat.last()).toContainText("Rowan");
  },
);
