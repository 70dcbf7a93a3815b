import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../harness";
import { enlist } from "../helpers/combat";
import { ask, LIGHT, uuidsOf, writeCard } from "../helpers/requests";
import { burning, foe, stack } from "../helpers/set-up";

const NOT_YOURS = "That is not yours.";
const OUT_OF_REACH = "That is out of reach.";

const EVERY_REQUEST = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .flatMap((path) => [...readFileSync(`src/${path}`, "utf8").matchAll(/defineGMRequest\(\s*"(\w+)"/g)])
  .map(([, name]) => name);

const WORN_LANTERN = burning("Lantern", { carried: "worn", keepWearing: true });

test("every request turns away nonsense, and what the player does not own or cannot reach", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    {
      name: "Ash",
      at: [5, 3],
      owner: "player1",
      items: [burning("Torch"), stack("Firebomb", 2), stack("Dagger", 2), LIGHT],
    },
    { name: "Bryn", at: [6, 3], owner: "player2", items: [burning("Lantern"), "Firebomb", "Dagger", LIGHT] },
    foe("Walled", [4, 3], { items: [WORN_LANTERN] }),
    foe("Hidden", [5, 4], { token: { hidden: true }, items: [WORN_LANTERN] }),
    foe("Near", [6, 4], { items: [WORN_LANTERN] }),
  );
  await gm.run(async () => {
    const { tokens } = game.scenes.current;
    await game.scenes.current.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 900] }]);
    await tokens.getName("Walled").actor.toggleStatusEffect("dead", { active: true });
    const elsewhere = { ...tokens.getName("Near").toObject(), name: "Elsewhere" };
    await Scene.create({ name: "Below", tokens: [elsewhere] });
  });
  await enlist(gm, "Ash", "Bryn");
  const brynsTurn = await gm.run(async () => {
    const { id, combatants } = await game.combats.contents[0].startCombat();
    return { combat: id, round: 1, id: combatants.getName("Bryn").id };
  });
  const at = await uuidsOf(gm);
  const blow = (name: string) => ({ victim: at[name], damage: 5, attack: { natural: 20, total: 20 } });
  const cards = {
    Elsewhere: await writeCard(player, blow("Elsewhere")),
    Hidden: await writeCard(player, blow("Hidden")),
    unseenByGM: await writeCard(player, blow("Near"), [await player.run(() => game.user.id)]),
    gms: await writeCard(gm, blow("Near")),
    gmsPrivate: await writeCard(gm, { damage: 5 }, [await gm.run(() => game.user.id)]),
  };
  const spot = { x: 950, y: 350 };
  const toss = { thrower: at.Ash, item: at["Ash/Firebomb"], quantity: 2, targets: [], square: null };
  const hurl = (changes) => ["throwFire", { ...toss, mode: "public", overruled: true, ...changes }];
  const cast = (changes) => ["conjure", { spell: at["Ash/Light"], spent: 0, caster: at.Ash, ...changes }];
  const hurt = (card, name) => ["applyCard", { card, token: at[name], change: "damage" }];
  const before = table.writes.length;

  expect(EVERY_REQUEST).toContain("applyCard");
  for (const name of EVERY_REQUEST) {
    for (const payload of ["x", { pace: 7 }])
      expect(await ask(player, name, payload), name).toMatch(/malformed/);
  }
  for (const [[name, payload], refusal] of [
    [["advanceTurns", 1], "Only a GM"],
    [["undoTurn", null], "Only a GM"],
    [["newDelve", null], "Only a GM"],
    [["changeTravel", { pace: "running" }], "Only a GM"],
    [["changeDice", { combat: brynsTurn.combat, combatants: [brynsTurn.id], change: 6 }], "Only a GM"],
    [["delay", brynsTurn], NOT_YOURS],
    [["delay", { ...brynsTurn, round: 2 }], "round"],
    [["moveInGroup", { ...brynsTurn, beside: brynsTurn.id, after: true }], "holder"],
    [["dispel", { lamp: at["Bryn/Lantern"] }], NOT_YOURS],
    [["searchBody", { searcher: at.Bryn, body: at.Walled }], NOT_YOURS],
    [["searchBody", { searcher: at.Ash, body: at.Walled }], "reach"],
    [cast({ spell: at["Bryn/Light"] }), NOT_YOURS],
    [cast({ on: at.Walled }), OUT_OF_REACH],
    [cast({ on: at.Hidden }), OUT_OF_REACH],
    [cast({ on: at.Elsewhere }), OUT_OF_REACH],
    [cast({ at: { x: 50, y: 350 } }), OUT_OF_REACH],
    [cast({ at: { x: 1e300, y: 350 } }), OUT_OF_REACH],
    [hurl({ thrower: at.Bryn, item: at["Bryn/Firebomb"], quantity: 1, targets: [at.Near] }), NOT_YOURS],
    [hurl({ square: { x: 1900, y: 350 } }), "range"],
    [hurl({ targets: [at.Hidden, at.Elsewhere, "no.such.thing"] }), "square"],
    [["landWeapon", { weapon: at["Bryn/Dagger"], thrower: at.Bryn, toward: spot, outOf: 1 }], NOT_YOURS],
    [hurt(cards.Elsewhere, "Elsewhere"), "Only the GM"],
    [hurt(cards.Hidden, "Hidden"), "is gone"],
    [hurt(cards.Hidden, "Near"), "Only the GM"],
    [hurt(cards.unseenByGM, "Near"), "Only the GM"],
    [hurt(cards.gms, "Near"), "Only the GM"],
    [hurt(cards.gmsPrivate, "Ash"), "Only the GM"],
    ...Object.values(cards).map((card) => [["shatter", { card }], "lantern"]),
  ]) {
    expect.soft(await ask(player, name, payload), `${name} ${JSON.stringify(payload)}`).toContain(refusal);
  }
  expect(table.writes.slice(before)).toEqual([]);

  // What is allowed is done once, however often it is asked.
  const card = await writeCard(player, blow("Near"));
  await gm.withToken("Walled", (token) => token.update({ x: 500, y: 200 }));
  table.dice(20);
  for (const [name, payload] of [
    ["searchBody", { searcher: at.Ash, body: at.Walled }],
    hurt(card, "Near"),
    ["shatter", { card }],
    cast({ on: at.Bryn }),
    hurl({ square: spot }),
    ["landWeapon", { weapon: at["Ash/Dagger"], thrower: at.Ash, toward: spot, outOf: 2 }],
  ]) {
    expect.soft(await ask(player, name, payload), name).toBe("done");
    await table.settle();
    const done = table.writes.length;
    expect.soft(await ask(player, name, payload), name).not.toBe("done");
    expect.soft(table.writes.slice(done), name).toEqual([]);
  }
});
