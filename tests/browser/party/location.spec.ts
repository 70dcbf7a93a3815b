import { expect, test, type Seat } from "../harness";
import { button } from "../helpers/clicks";
import { beginCombat } from "../helpers/clock";
import { advance, openPanel, reports } from "../helpers/delve";
import { itemsOf } from "../helpers/inventory";
import { aimAt, useAtOnce } from "../helpers/rolls";
import { burning, foe } from "../helpers/set-up";
import { row, sheetOf } from "../helpers/sheets";

/** A dark scene that is not active, with copies of these tokens. */
const addScene = (gm: Seat, name: string, ...copies: string[]) =>
  gm.run(
    async ([name, copies]) => {
      const here = game.scenes.current;
      const tokens = copies.map((each) => here.tokens.getName(each).toObject());
      await Scene.create({ ...here.toObject(), _id: null, name, active: false, tokens });
    },
    [name, copies],
  );
const view = (seat: Seat, name: string) =>
  seat.run(async (name) => void (await game.scenes.getName(name).view()), name);
const activate = (gm: Seat, name: string) =>
  gm.run(async (name) => void (await game.scenes.getName(name).activate()), name);

test("a token left behind, or on a scene being prepared, does not count", async ({ table }) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [burning("Torch")] },
    { name: "Hob", at: [6, 5], type: "hireling", owner: "player1", items: ["Sword"] },
    { name: "Edda", at: [25, 5], owner: "player1", items: ["Sword"] },
    { name: "Prisoner", at: [5, 25], items: [burning("Candle")], token: { actorLink: false } },
    foe("Rat", [7, 5]),
  );
  await addScene(gm, "Below", "Hob", "Prisoner", "Rat");
  await addScene(gm, "Town");
  await gm.withToken("Prisoner", (token) => token.delete());
  await view(gm, "Below");

  await advance(gm, 3);
  await expect(reports(player), "Hob is by the torch, where the players have him").toHaveText([
    /^\s*Turns 1–3\s+30 min underground\s+Hearing sharpens[^.]*: Edda\.\s*$/,
  ]);
  const panel = await openPanel(player);
  await expect(panel.locator(".lb-delve-lamp p")).toHaveText([/Ash/]);

  await aimAt(gm, "Rat");
  expect(await useAtOnce(gm, "Hob", "Sword")).toBe("That target is on another map or level.");

  const swing = () =>
    player.run(async () => {
      await game.system.api.useItem(game.actors.getName("Edda").uuid, "Sword", { shiftKey: true });
      return game.messages.contents.at(-1).content;
    });
  expect(await swing()).toContain("Dark");
  await activate(gm, "Town");
  expect(await swing()).not.toContain("Dark");
});

test("of two linked tokens, the one acted through counts; and reach holds on a scene that is not active", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [20, 5], owner: "player1", items: ["Rations"] },
    { name: "Bryn", at: [4, 5], owner: "player2", items: [burning("Torch")] },
    { name: "Cade", at: [26, 5], owner: "player2" },
    { name: "Dunn", at: [5, 6], owner: "player2", token: { hidden: true } },
  );
  await gm.withToken("Ash", (token) =>
    token.parent.createEmbeddedDocuments("Token", [
      { ...token.toObject(), _id: null, name: "Double", x: 500 },
    ]),
  );
  const dungeon = await gm.run(() => game.scenes.current.name);
  await addScene(gm, "Town");
  await activate(gm, "Town");
  await view(player, dungeon);

  const sheet = await player.openSheet("Double");
  await player.run(() => void canvas.tokens.releaseAll());
  await expect(sheet.locator(".lb-light-panel")).toHaveAttribute("data-status", "illuminated");

  await button(sheet, "Gear").click();
  await row(sheet, "Rations").locator('[data-action="give"]').click();
  await expect(
    player.page.locator(".lb-give option"),
    "not Cade, 105 ft off, nor Dunn, who is hidden",
  ).toHaveText(["Bryn"]);
  await player.page.locator('.dialog [data-action="ok"]').click();
  await expect.poll(() => itemsOf(player, "Bryn")).toContainEqual(expect.stringContaining("Rations"));

  await player.closeWindows();
  const statusOnSheet = async () => (await sheetOf(player, "Ash")).locator(".lb-light-panel");
  await expect(await statusOnSheet()).toHaveAttribute("data-status", "dark");
  await gm.run((name) => game.scenes.getName(name).tokens.getName("Ash").update({ hidden: true }), dungeon);
  await expect(await statusOnSheet(), "a hidden token gives way to one that shows").toHaveAttribute(
    "data-status",
    "illuminated",
  );

  await gm.run(async (name) => {
    const scene = game.scenes.getName(name);
    const { id, actorId } = scene.tokens.getName("Ash");
    const combatants = [{ tokenId: id, sceneId: scene.id, actorId }];
    await (await Combat.create({ scene: scene.id, active: true, combatants })).startCombat();
  }, dungeon);
  await expect(await statusOnSheet(), "unless it is fighting").toHaveAttribute("data-status", "dark");
});

test("a copy of a caster has its own Light to dispel", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], items: [{ from: "Light", system: { memorised: 1 } }] });
  await useAtOnce(gm, "Ash", "Light");
  const sheets = await gm.withToken("Ash", async ({ actor }) => {
    const copy = await Actor.create({ ...actor.toObject(), _id: null, name: "Copy" });
    return Promise.all([actor, copy].map(async ({ sheet }) => (await sheet.render({ force: true })).id));
  });
  const dispels = sheets.map((id) => gm.page.locator(`[id="${id}"] [data-action="dispel"]`));
  for (const dispel of dispels) await expect(dispel).toHaveCount(1);
  await dispels[1].dispatchEvent("click");
  await expect(dispels[1]).toHaveCount(0);
  await expect(dispels[0]).toHaveCount(1);
});

test("a fight left open on another scene does not stop a torch being lit", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [3, 3], items: ["Torch"] });
  await beginCombat(gm, "Ash");
  const light = () =>
    gm.run(() => game.system.api.light(game.actors.getName("Ash").items.getName("Torch")).then(Boolean));
  await expect(light()).rejects.toThrow("needs a tinderbox");
  await gm.run(async () => (await Scene.create({ name: "Town" })).activate());
  expect(await light()).toBe(true);
});
