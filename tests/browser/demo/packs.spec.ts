import { existsSync } from "node:fs";
import { join } from "node:path";
import { SIGHTS, WEAKNESSES } from "../../../src/rules/model/creature";
import { loadOfStacks } from "../../../src/rules/inventory/load";
import { HOUR, TURN } from "../../../src/rules/units";
import { loadPackage } from "../../stand-in/server/package";
import { BOTH_GENERATIONS, expect, test } from "../harness";

const { folder, manifest, packs } = await loadPackage();
const everything = JSON.stringify(packs);
const allOf = (pattern: RegExp) => [...new Set([...everything.matchAll(pattern)].map(([, found]) => found))];

/** Importing a document stamps it anew. */
const unstamped = (data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === "_stats" ? undefined : value)));

test(
  "every entry fits its data model as written, and has a picture and working links",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm");
    // A model drops what it does not know and mends what it can, so what comes out must hold all that went in.
    for (const { name, type } of manifest.packs.filter(({ type }) => type !== "Adventure")) {
      expect(packs[name].length, name).toBeGreaterThan(0);
      const made = await gm.run(
        ([documentName, entries]) => entries.map((entry) => new CONFIG[documentName].documentClass(entry)),
        [type, packs[name]],
      );
      expect(made).toMatchObject(packs[name]);
      for (const { _stats } of made) expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
      if (type !== "JournalEntry") expect(packs[name].filter(({ img }) => !img)).toEqual([]);
    }

    const pictures = allOf(/"(?:img|src)":"([^"]+)"/g);
    expect(pictures.length).toBeGreaterThan(100);
    expect(
      pictures.filter((path) => !existsSync(join(folder, path.replace("systems/lampbearer/", "")))),
    ).toEqual([]);

    await gm.run(() => game.system.api.importDemo().then(() => null));
    const [demo] = packs.demo;
    const imported = await gm.run(
      ([actors, scene]) => ({
        actors: actors.map((id) => game.actors.get(id)),
        scene: game.scenes.get(scene),
      }),
      [demo.actors.map(({ _id }) => _id), demo.scenes[0]._id],
    );
    expect(imported.actors).toMatchObject(demo.actors.map(unstamped));
    // From v14 the picture is on a level.
    const { background, backgroundColor, ...scene } = unstamped(demo.scenes[0]);
    expect(imported.scene).toMatchObject(scene);
    expect((imported.scene.levels?.[0] ?? imported.scene).background).toMatchObject(background);

    const links = [...allOf(/@UUID\[([^\]]+)\]/g), ...allOf(/"(Compendium\.[^"]+)"/g)];
    expect(links.length).toBeGreaterThan(100);
    const targets = await gm.run(
      (uuids) => Promise.all(uuids.map(async (uuid) => (await fromUuid(uuid))?.uuid)),
      links,
    );
    expect(targets).toEqual(links);

    const formulas = allOf(/"(?:damage|formula|quantity)":"([^"]+)"/g);
    expect(await gm.run((all) => all.filter((formula) => !Roll.validate(formula)), formulas)).toEqual([]);
  },
);

test("the standard lamps have the figures in the rules", async ({ table }) => {
  const gm = await table.join("gm");
  const lamps = await gm.run(async () => {
    const items = await game.packs.get("lampbearer.gear").getDocuments({ type: "lamp" });
    const figures = ({ radii, places, duration, laterStages }) => [
      radii.illuminated,
      radii.dim,
      places.limited ? `${places.illuminated}+${places.dim}` : "any",
      duration,
      ...laterStages.map((stage) => stage.duration),
    ];
    return Object.fromEntries(items.map(({ name, system }) => [name, figures(system)]));
  });
  expect(lamps).toMatchObject({
    Torch: [15, 30, "3+3", 6 * TURN],
    Lantern: [30, 40, "2+2", 24 * TURN],
    "Light spell": [40, 50, "4+4", 6 * TURN],
    "Continual light": [50, 50, "any", 0],
    "Candle, fine": [0, 15, "0+1", 6 * TURN],
    Candle: [0, 15, "0+1", 3 * TURN],
    "Candle, poor": [0, 10, "0+1", 3 * TURN],
    "Rush candle, fine": [0, 15, "0+1", 6 * TURN],
    "Rush candle": [0, 10, "0+1", 3 * TURN],
    "Rush candle, poor": [0, 10, "0+1", TURN],
    "Small fire": [0, 15, "any", 6 * HOUR],
    Campfire: [40, 55, "any", HOUR, 6 * HOUR],
    Bonfire: [65, 105, "any", 4 * HOUR, HOUR, 6 * HOUR],
    "Huge bonfire": [95, 155, "any", 3 * HOUR, 4 * HOUR, HOUR, 6 * HOUR],
  });
});

test("the creatures cover every sight and weakness, and each is armed, has ammunition and is not overloaded", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const read = (pack) => gm.run((name) => game.packs.get(`lampbearer.${name}`).getDocuments(), pack);
  const [monsters, people] = [await read("monsters"), await read("characters")];
  expect(new Set(monsters.map(({ system }) => system.sight))).toEqual(new Set(SIGHTS));
  expect(new Set(monsters.map(({ system }) => system.weakness))).toEqual(new Set(WEAKNESSES));

  for (const { name, items, system } of [...monsters, ...people]) {
    const things = items.filter(({ type }) => type !== "spell").map((item) => ({ ...item, ...item.system }));
    const hands = things
      .filter(({ carried }) => carried === "held")
      .reduce((sum, { hands }) => sum + hands, 0);
    expect(hands, name).toBeLessThanOrEqual(2);
    expect(
      things.map(({ type }) => type),
      name,
    ).toContain("weapon");
    const ammunition = things.flatMap((thing) => thing.ammunition || []);
    expect(
      things.map((thing) => thing.name),
      name,
    ).toEqual(expect.arrayContaining(ammunition));
    if (system.abilities)
      expect(loadOfStacks(things, system.abilities.strength).overloaded, name).toBe(false);
  }
});
