import { expect, test } from "../harness";
import { button, click } from "../helpers/clicks";
import { gearOf } from "../helpers/inventory";
import { addToScene, setLevel } from "../helpers/light";
import { aimAt, hpOf, lastCard, openRoll, pickSquare, roll, use, useAtOnce } from "../helpers/rolls";
import { burning, foe, hp, stack } from "../helpers/set-up";
import { sheetOf } from "../helpers/sheets";

const WALLED = "A wall or a shut door is in the way.";
const TOO_FAR = "That is beyond your reach of 10 ft.";
const spell = (from: string) => ({ from, system: { memorised: 9 } });
const BOW = ["Short bow", stack("Arrows", 20)];

test("walls and distance count for every blow, shot, spell and throw, unless the GM overrules", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { canvas: true });
  const items = ["Sword", ...BOW, "Firebomb", ...["Magic missile", "Cure light wounds", "Sleep"].map(spell)];
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", system: hp(9), items },
    { name: "Bryn", at: [3, 4], items: [burning("Torch")] },
    foe("Near", [4, 3]),
    foe("Behind a door", [1, 3]),
    foe("Behind bars", [3, 9]),
    foe("Behind a curtain", [3, 0]),
    foe("At 55 ft", [14, 3]),
    foe("At 135 ft", [30, 3]),
    foe("At 155 ft", [34, 3]),
  );
  await setLevel(gm, "normal");
  await addToScene(
    gm,
    "Wall",
    { c: [200, 200, 200, 500], door: 1 },
    { c: [200, 700, 500, 700], sight: 0, light: 0 },
    { c: [200, 100, 500, 100], move: 0 },
  );
  const expectCases = async (cases: [item: string, target: string, told: string][]) => {
    for (const [item, target, told] of cases) {
      await aimAt(player, target);
      expect.soft(await useAtOnce(player, "Ash", item), `${item}: ${target}`).toContain(told);
    }
  };
  await expectCases([
    ["Sword", "Near", "Against Near"],
    ["Sword", "Behind a door", WALLED],
    ["Sword", "At 135 ft", TOO_FAR],
    ["Short bow", "Behind a door", WALLED],
    ["Short bow", "Behind bars", "Against Behind bars"],
    ["Short bow", "At 135 ft", "Long range"],
    ["Short bow", "At 155 ft", "beyond its range of 150 ft"],
    ["Magic missile", "Behind a door", WALLED],
    ["Magic missile", "Behind bars", "Cast on Behind bars"],
    ["Magic missile", "Behind a curtain", "something blocks your view"],
    ["Cure light wounds", "Near", "Cast on Near"],
    ["Cure light wounds", "At 55 ft", TOO_FAR],
    ["Cure light wounds", "Behind a door", WALLED],
    ["Firebomb", "Behind a door", WALLED],
    ["Firebomb", "At 55 ft", "beyond its range of 50 ft"],
  ]);

  await test.step("the GM alone can overrule, and the card says so", async () => {
    for (const seat of [gm, player]) await aimAt(seat, "At 135 ft");
    await expect((await openRoll(player, "Ash", "Sword")).getByLabel("Overrule")).toHaveCount(0);
    await player.closeWindows();
    await (await openRoll(gm, "Ash", "Sword")).getByLabel("Overrule").check();
    await expect(await roll(table, gm)).toContainText("The GM allowed it.");
  });

  await test.step("an open dialog follows the door", async () => {
    await aimAt(player, "Behind a door");
    const dialog = await openRoll(player, "Ash", "Short bow");
    await expect(dialog.getByRole("alert")).toHaveText(WALLED);
    await gm.run(() => canvas.scene.walls.find(({ door }) => door).update({ ds: 1 }));
    await expect(await roll(table, player)).toContainText("Against Behind a door");
  });

  await test.step("a spell that needs a seen target takes neither a square nor nothing", async () => {
    await setLevel(gm, "pitch");
    await aimAt(player);
    expect(await useAtOnce(player, "Ash", "Magic missile")).toContain("target a token");
    const dialog = await openRoll(player, "Ash", "Magic missile");
    await expect(button(dialog, "Pick a square")).toHaveCount(0);
    await player.closeWindows();
    await expectCases([["Magic missile", "At 135 ft", "that one is in the dark"]]);
  });

  await test.step("the fallen cannot act", async () => {
    await gm.withToken("Ash", ({ actor }) => actor.update({ "system.hp.value": 0 }));
    await expectCases(["Sword", "Magic missile", "Firebomb"].map((item) => [item, "Near", "Ash has fallen"]));
  });
});

test("damage goes where it was meant, and the dead take no part in a fire", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [3, 3], owner: "player1", system: hp(9), items: [...BOW, stack("Firebomb", 2)] },
    { name: "Bryn", at: [3, 4], items: [burning("Torch")] },
    foe("Corpse", [7, 3]),
    foe("Goblin", [8, 3]),
  );
  await setLevel(gm, "normal");
  await gm.withToken("Corpse", ({ actor }) => actor.update({ "system.hp.value": 0 }));

  await player.withToken("Ash", ({ object }) => void object.control());
  await openRoll(player, "Ash", "Short bow");
  await pickSquare(player, [3, 0]);
  await click(table, button(await roll(table, player, 15, 4), "Apply"));
  expect((await player.notifications()).at(-1)).toBe("Target or select a token first.");
  expect(await hpOf(gm, "Ash"), "the archer, still selected").toBe(9);

  await aimAt(player, "Goblin");
  table.dice(19, 6);
  await useAtOnce(player, "Ash", "Short bow");
  await click(table, button(lastCard(player), "Half"));
  await expect(lastCard(gm)).toContainText("Half damage applied");
  await click(table, button(lastCard(player), "Apply"));
  expect(await hpOf(gm, "Goblin")).toBe(17);

  await aimAt(player, "Corpse", "Goblin");
  table.dice(1, 5);
  expect(await useAtOnce(player, "Ash", "Firebomb")).not.toContain("Corpse");
  expect(await hpOf(gm, "Goblin")).toBe(12);

  await test.step("a throw shown to the thrower alone is not the GM's to read", async () => {
    const dialog = await openRoll(player, "Ash", "Firebomb");
    await dialog.getByLabel("Shown to").selectOption({ label: "Me alone" });
    await expect(await roll(table, player, 20)).toContainText("Spared: Goblin");
    await expect(gm.chat.filter({ hasText: "Spared" })).toHaveCount(0);
  });
});

test("an attack takes its weapon in hand, and a shield counts only with a hand for it", async ({ table }) => {
  const gm = await table.join("gm");
  const carried = (from: string, carried: string) => ({ from, system: { carried } });
  const shield = (how: string) => ({
    name: "Shield",
    type: "armor",
    system: { shield: true, bonus: 1, hands: 1, carried: how },
  });
  await gm.place(
    { name: "Ash", at: [3, 3], items: [carried("Short bow", "packed"), "Arrows", shield("worn")] },
    { name: "Bryn", at: [9, 3], items: [burning("Torch"), carried("Short bow", "packed"), "Arrows"] },
    { name: "Cade", at: [15, 3], items: [carried("Sword", "held"), shield("held"), stack("Dagger", 2)] },
  );
  await setLevel(gm, "normal");
  const armorClass = async () => {
    await gm.closeWindows();
    return (await sheetOf(gm, "Ash")).getByLabel("Armour class", { exact: true }).inputValue();
  };
  expect(await armorClass()).toBe("11");
  await useAtOnce(gm, "Ash", "Short bow");
  expect(await gearOf(gm, "Ash")).toContain("1 Short bow held");
  expect(await armorClass()).toBe("10");

  expect(await useAtOnce(gm, "Bryn", "Short bow")).toContain("Bryn has no hand free");

  await gm.closeWindows();
  const dialog = await openRoll(gm, "Cade", "Dagger");
  await dialog.getByLabel("Use").selectOption("thrown");
  await expect(dialog).toContainText("Attacking takes Dagger in hand, and puts away Shield.");
  await roll(table, gm);
  expect(await gearOf(gm, "Cade")).toEqual(["1 Sword held", "1 Shield packed", "1 Dagger packed"]);
});

test("an open dialog keeps to its skill when the row above is deleted", async ({ table }) => {
  const gm = await table.join("gm");
  const ownSkills = ["Swim", "Ride", "Dowse"].map((name) => ({ name, pips: 3 }));
  await gm.place({ name: "Ash", at: [3, 3], system: { ownSkills } });
  await setLevel(gm, "normal");
  await use(gm, "Ash", "skill:row1");
  await gm.withToken("Ash", ({ actor }) =>
    actor.update({
      "system.ownSkills": actor.system.ownSkills
        .map((row, index) => ({ ...row, id: `row${index}` }))
        .slice(1),
    }),
  );
  await expect((await roll(table, gm)).getByRole("heading").first()).toHaveText("Ride");
});
