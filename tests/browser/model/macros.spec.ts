import { expect, test } from "../harness";

test("a macro meets the limits however it writes", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5], items: ["Sword"] });
  const before = table.writes.length;
  const outcomes = await gm.withToken("Ash", async ({ actor }) => {
    const sword = actor.items.getName("Sword").toObject();
    const withDamage = (damage) => ({ ...sword, system: { ...sword.system, damage } });
    const whole = actor.toObject();
    whole.system.skills.listen = 87;
    const fire = { name: "Campfire", type: "lamp", system: { kind: "fire" } };
    const writes = [
      () => actor.createEmbeddedDocuments("Item", [withDamage("99999d99999")]),
      () => actor.createEmbeddedDocuments("Item", [withDamage("1-4/1-4")]),
      () => actor.update(whole),
      () => actor.update({ items: [withDamage("99999d99999")] }),
      () => actor.update({ items: [{ name: "Axe", type: "weapon", system: { damage: "99999d99999" } }] }),
      () => Actor.create({ name: "Bryn", type: "character", items: [fire] }),
    ];
    return Promise.all(
      writes.map((write) =>
        write().then(
          () => "stored",
          ({ name }) => name,
        ),
      ),
    );
  });
  expect(outcomes).toEqual(Array(6).fill("Refusal"));
  expect(table.writes.slice(before)).toEqual([]);
});

test("a monster given 30 hit points in either box, or by a macro, has 30 of 30 on the map", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const placed = await gm.run(async () => {
    const make = (system = {}) => Actor.create({ name: "Ogre", type: "monster", system });
    const monsters = [await make(), await make(), await make({ hitDice: "6+2", hp: { value: 30, max: 30 } })];
    await monsters[0].update({ "system.hp.value": 30 });
    await monsters[1].update({ "system.hp.max": 30 });
    const tokens = await Promise.all(monsters.map((monster) => monster.getTokenDocument({ x: 0, y: 0 })));
    return (await game.scenes.current.createEmbeddedDocuments("Token", tokens)).length;
  });
  const hitPoints = await gm.run(() => game.scenes.current.tokens.map(({ actor }) => actor.system.hp));
  expect(hitPoints).toEqual(Array(placed).fill({ value: 30, max: 30 }));
  expect(placed).toBe(3);
});
