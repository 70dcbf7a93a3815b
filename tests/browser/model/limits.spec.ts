import { expect, test } from "../harness";
import { lastCard, use } from "../helpers/rolls";
import { enter, field, sheetOf, systemOf } from "../helpers/sheets";

test("a macro meets the sheet's limits", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], type: "hireling", items: ["Sword", "Torch"] });
  const update = (item: string, changes: object) =>
    gm.withToken(
      "Ash",
      ({ actor }, { item, changes }) =>
        (actor.items.getName(item) ?? actor).update(changes).then(() => "stored", String),
      { item, changes },
    );
  table.writes.splice(0);
  for (const [item, changes, message] of [
    ["", { "system.skills.listen": 87 }, "system.skills.listen cannot be more than 6."],
    ["", { system: { ownSkills: [{ pips: 87 }] } }, "system.ownSkills.0.pips cannot be more than 6."],
    ["", { "system.morale": "13" }, "Morale cannot be more than 12."],
    ["", { "system.coins.gp": -1 }, "Gold cannot be negative."],
    ["", { "system.level": 1.5 }, "Level must be a whole number."],
    ["", { "system.xp": "lots" }, "XP must be a number, and “lots” is not one."],
    ["", { "system.attackBonus": -100 }, "Attack cannot be as low as -100."],
    ["Sword", { "system.attacks": 0 }, "Attacks a round cannot be as low as 0."],
    ["Sword", { "system.damage": "99999d99999" }, "at most 100 dice"],
    ["Sword", { "system.damage": "sharp" }, "Damage must be dice"],
    ["Torch", { "system.radii.dim": 1e6 }, "Dim to (ft) cannot be more than 9,999."],
    ["Torch", { "system.kind": "fire" }, "Torch is a fixed light"],
  ] as const) {
    expect(await update(item, changes)).toMatch(/^Refusal: /);
    expect(await update(item, changes)).toContain(message);
  }
  const created = await gm.run(() => {
    const weapon = { name: "Doom", type: "weapon", system: { damage: "500d6" } };
    const attempts = [
      Item.create(weapon),
      Actor.create({ name: "Imp", type: "monster", items: [weapon] }),
      Actor.create({ name: "Imp", type: "monster", system: { morale: 13 } }),
    ];
    return Promise.all(attempts.map((attempt) => attempt.catch(({ name }) => name)));
  });
  expect(created).toEqual(["Refusal", "Refusal", "Refusal"]);
  expect(table.writes).toEqual([]);

  await update("Sword", { "system.damage": "2-7" });
  await update("", { "system.hp.value": -5 });
  expect(
    await gm.withToken("Ash", ({ actor }) => [
      actor.items.getName("Sword").system.damage,
      actor.system.hp.value,
    ]),
  ).toEqual(["1d6+1", 0]);
});

test("what a world already holds past a limit is kept, copied and edited around", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], items: ["Sword", "Mace"] });
  const [stored] = table.world.actors;
  Object.assign(stored.system, {
    level: 500,
    ownSkills: [
      { name: "Swim", pips: 1 },
      { name: "Ride", pips: 87 },
    ],
  });
  stored.items[0].system.damage = "99999d99999";
  stored.items[1].system.damage = "1-8";
  await gm.reload();
  const damages = (name: string) =>
    gm.run((name) => game.actors.getName(name).items.map(({ system }) => system.damage), name);
  expect(await damages("Ash")).toEqual(["99999d99999", "1d8"]);

  const sheet = await sheetOf(gm, "Ash");
  await sheet.locator("[data-action=removeRow]").first().click();
  await enter(field(sheet, "Level"), "-1");
  await expect
    .poll(() => systemOf(gm, "Ash"))
    .toMatchObject({ level: 499, ownSkills: [{ name: "Ride", pips: 87 }] });
  await enter(field(sheet, "Level"), "+1");
  expect(await gm.notifications()).toEqual(["Level cannot be more than 99."]);

  await gm.withToken("Ash", async ({ actor }) => {
    const twin = await Actor.create({ ...actor.toObject(), name: "Twin" });
    const gift = { ...actor.items.getName("Sword").toObject(), _id: foundry.utils.randomID() };
    await twin.createEmbeddedDocuments("Item", [gift], { keepId: true });
  });
  expect(await damages("Twin")).toEqual(["99999d99999", "1d8", "99999d99999"]);

  await gm.closeWindows();
  await use(gm, "Ash", "Sword", { shift: true });
  await expect(gm.page.getByText("“99999d99999” is too much").first()).toBeVisible();
  await expect(lastCard(gm)).toHaveCount(0);
});
