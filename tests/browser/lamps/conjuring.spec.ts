import { expect, test } from "../harness";
import { button } from "../helpers/clicks";
import { reports, secondsLeft } from "../helpers/delve";
import { floorOf } from "../helpers/inventory";
import { pickSquare, roll, use } from "../helpers/rolls";
import { burning, foe, moveClock, TURN } from "../helpers/set-up";
import { sheetOf } from "../helpers/sheets";

const cast = (seat, caster: string, name: string) => use(seat, caster, name, { tab: "spells" });

/** From the spells' own compendium: the lamps that two of them make have the same names. */
function memorise(gm, caster: string, name: string, memorised = 1) {
  return gm.withToken(
    caster,
    async ({ actor }, { name, memorised }) => {
      const spell = await fromUuid(game.packs.get("lampbearer.spells").index.getName(name).uuid);
      const data = game.items.fromCompendium(spell);
      await actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, memorised } }]);
    },
    { name, memorised },
  );
}

async function clickOnSpells(seat, name: string) {
  const sheet = await sheetOf(seat, "Ash");
  await sheet.locator('[data-action="tab"][data-tab="spells"]').click();
  await button(sheet.locator(".lb-spells-page"), name).click();
  await seat.closeWindows();
}

test("Light needs no GM, lasts six turns and the caster's level, and casting it again clears the last away", async ({
  table,
}) => {
  let gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place({
    name: "Ash",
    at: [4, 4],
    owner: "player1",
    system: { level: 3 },
  });
  await memorise(gm, "Ash", "Light", 2);
  await gm.leave();
  await cast(player, "Ash", "Light");
  await roll(table, player);
  expect(await secondsLeft(player, "Ash")).toEqual([9 * TURN]);
  expect(await player.glowOf("Ash")).toEqual({ bright: 40, dim: 50 });

  gm = await table.join("gm");
  await moveClock(gm, 9 * TURN - 1);
  expect((await player.lightOf("Ash")).status).toBe("illuminated");
  await moveClock(gm, 1);
  expect((await player.lightOf("Ash")).status).toBe("dark");
  await expect(reports(player)).toHaveText([/light spell is fading/, /light spell has ended/]);

  await cast(player, "Ash", "Light");
  await roll(table, player);
  expect(await secondsLeft(gm, "Ash")).toEqual([9 * TURN]);
  await clickOnSpells(player, "Dispel");
  expect(await secondsLeft(gm, "Ash")).toEqual([]);
});

test("Continual light and Darkness lie where they are cast, and the first keeps its slot until dispelled", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [2, 4], owner: "player1" },
    {
      name: "Dwarf",
      at: [9, 4],
      owner: "player1",
      system: { sight: "darkSeeing" },
      items: [burning("Torch")],
    },
    foe("Warlock", [9, 7], { token: { hidden: true } }),
  );
  await memorise(gm, "Ash", "Continual light");
  await memorise(gm, "Warlock", "Darkness");
  const spent = () => gm.withToken("Ash", ({ actor }) => actor.items.getName("Continual light").system.spent);
  const placeOf = (name: string) =>
    player.withToken(name, ({ _source }) => [_source.x / 100, _source.y / 100]);

  await cast(player, "Ash", "Continual light");
  await pickSquare(player, [3, 2]);
  await roll(table, player);
  expect(await placeOf("Continual light")).toEqual([3, 2]);
  expect(await player.glowOf("Continual light")).toEqual({ bright: 50, dim: 50 });
  await expect((await player.openHud("Ash")).getByRole("button", { name: "Pick up" })).toHaveCount(0);
  await player.page.keyboard.press("Escape");

  await test.step("a hidden caster's darkness works, on lamps and dark sight alike, until it runs out", async () => {
    await cast(gm, "Warlock", "Darkness");
    await pickSquare(gm, [10, 4]);
    await roll(table, gm);
    expect(await placeOf("Darkness")).toEqual([10, 4]);
    expect(await player.lightOf("Dwarf")).toMatchObject({ level: "pitch", modifiers: { attack: -4 } });
    await moveClock(gm, 7 * TURN);
    expect((await player.lightOf("Dwarf")).status).toBe("illuminated");
    await (await gm.openHud("Darkness")).getByRole("button", { name: "Dispel" }).click();
    await expect.poll(() => floorOf(player)).toEqual(["Continual light"]);
  });

  await clickOnSpells(player, "Regain spent spells");
  expect(await spent()).toBe(1);
  await clickOnSpells(player, "Dispel");
  await expect.poll(() => floorOf(player)).toEqual([]);
  expect((await player.lightOf("Ash")).status).toBe("dark");
  await clickOnSpells(player, "Regain spent spells");
  expect(await spent()).toBe(0);
});
