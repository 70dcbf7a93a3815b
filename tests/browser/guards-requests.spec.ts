import { readdirSync, readFileSync } from "node:fs";
import { expect, test, type Seat } from "./harness";
import { floorOf, itemsOf } from "./helpers/lamps";
import { foe, hpOf, setLevel } from "./helpers/rolls";
import { burning, NO_CANVAS, stack } from "./helpers/set-up";
import { enlist } from "./helpers/tracker";

const NOT_YOURS = "That is not yours.";
const OUT_OF_REACH = "That is out of reach.";

const EVERY_REQUEST = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .flatMap((path) => [...readFileSync(`src/${path}`, "utf8").matchAll(/defineRequest\(\s*"(\w+)"/g)])
  .map(([, name]) => name);

/** Sends a request as a macro could, and resolves to the refusal's words, or "done". */
const ask = (seat: Seat, name: string, payload: unknown) =>
  seat.page.evaluate(
    (request) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on("system.lampbearer", (reply) => reply.id === id && resolve(reply.refusal ?? "done"));
        game.socket.emit("system.lampbearer", { kind: "request", id, ...request });
      }),
    { name, payload },
  );

/** The uuid of every token by its name, and of every item as "Ash/Torch". */
const uuidsOf = (seat: Seat) =>
  seat.run(() =>
    Object.fromEntries(
      game.scenes.contents
        .flatMap((scene) => scene.tokens.contents)
        .flatMap(({ name, uuid, actor }) => [
          [name, uuid],
          ...actor.items.map((item) => [`${name}/${item.name}`, item.uuid]),
        ]),
    ),
  );

const writeCard = (seat: Seat, facts: object, whisper: string[] = []) =>
  seat.run(async (data) => (await ChatMessage.create(data)).id, {
    content: "A card",
    whisper,
    flags: { lampbearer: { facts } },
  });

const LIGHT = { from: "Light", system: { memorised: 3 } };
const WORN_LANTERN = burning("Lantern", { carried: "worn", keepWearing: true });

test("every request turns away nonsense, and what the player does not own or cannot reach", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    {
      name: "Ash",
      at: [5, 3],
      owner: "player1",
      items: [burning("Torch"), stack("Firebomb", 2), stack("Dagger", 2), LIGHT],
    },
    { name: "Bryn", at: [6, 3], owner: "player2", items: [burning("Lantern"), "Firebomb", "Dagger", LIGHT] },
    { ...foe("Walled", [4, 3]), items: [WORN_LANTERN] },
    { ...foe("Hidden", [5, 4], {}, { hidden: true }), items: [WORN_LANTERN] },
    { ...foe("Near", [6, 4]), items: [WORN_LANTERN] },
  );
  await gm.run(async () => {
    const { tokens } = game.scenes.current;
    await game.scenes.current.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 900] }]);
    await tokens.getName("Walled").actor.toggleStatusEffect("dead", { active: true });
    const elsewhere = { ...tokens.getName("Near").toObject(), name: "Elsewhere" };
    await Scene.create({ name: "Below", tokens: [elsewhere] });
  });
  await enlist(gm, "Ash", "Bryn");
  const fight = await gm.run(async () => {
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
  const toss = { thrower: at.Ash, thing: at["Ash/Firebomb"], quantity: 2, targets: [], spot: null };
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
    [["changeGoing", { pace: "running" }], "Only a GM"],
    [["changeDice", { combat: fight.combat, combatants: [fight.id], change: 6 }], "Only a GM"],
    [["delay", fight], NOT_YOURS],
    [["delay", { ...fight, round: 2 }], "round"],
    [["moveInGroup", { ...fight, beside: fight.id, after: true }], "holder"],
    [["dispel", { lamp: at["Bryn/Lantern"] }], NOT_YOURS],
    [["searchBody", { searcher: at.Bryn, body: at.Walled }], NOT_YOURS],
    [["searchBody", { searcher: at.Ash, body: at.Walled }], "reach"],
    [cast({ spell: at["Bryn/Light"] }), NOT_YOURS],
    [cast({ on: at.Walled }), OUT_OF_REACH],
    [cast({ on: at.Hidden }), OUT_OF_REACH],
    [cast({ on: at.Elsewhere }), OUT_OF_REACH],
    [cast({ at: { x: 50, y: 350 } }), OUT_OF_REACH],
    [cast({ at: { x: 1e300, y: 350 } }), OUT_OF_REACH],
    [hurl({ thrower: at.Bryn, thing: at["Bryn/Firebomb"], quantity: 1, targets: [at.Near] }), NOT_YOURS],
    [hurl({ spot: { x: 1900, y: 350 } }), "range"],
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
    hurl({ spot }),
    ["landWeapon", { weapon: at["Ash/Dagger"], thrower: at.Ash, toward: spot, outOf: 2 }],
  ]) {
    expect.soft(await ask(player, name, payload), name).toBe("done");
    await table.settle();
    const done = table.writes.length;
    expect.soft(await ask(player, name, payload), name).not.toBe("done");
    expect.soft(table.writes.slice(done), name).toEqual([]);
  }
});

test("what a player writes on their own documents takes nothing of another's and stops nothing", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [burning("Torch"), "Chalk", LIGHT] },
    { name: "Hob", at: [5, 4], owner: "player1", type: "hireling" },
    { name: "Bryn", at: [6, 3], owner: "player2", items: [burning("Lantern"), stack("Rations", 5)] },
  );
  await gm.withToken("Bryn", ({ actor }) => game.system.api.setDown(actor.items.getName("Lantern")));
  const at = await uuidsOf(gm);
  await player.withToken(
    "Ash",
    async (token, at) => {
      const { actor } = token;
      const movedFrom = { uuid: at["Bryn/Rations"], move: "forged", quantity: 5 };
      await actor.items.getName("Chalk").update({ system: { movedFrom } });
      await actor.items.getName("Light").update({ system: { lamp: `${at.Ash}.No.such` } });
      await actor.items.getName("Torch").update({
        system: { color: "mauve-ish", size: 1e9, stage: 99, radii: { dim: 1e9 }, places: { dim: 1e9 } },
        flags: { lampbearer: { goesOut: null } },
      });
      await actor.update({ flags: { lampbearer: { afflictions: [null], applied: 7 } } });
      await token.update({ flags: { lampbearer: { searedRounds: 1e9, lanternsDown: [at.Lantern] } } });
      await token.parent.tokens.getName("Hob").update({ flags: { lampbearer: { lanternsDown: 7 } } });
      await game.actors.getName("Hob").update({ system: { runBy: ["nobody"], employer: "nobody" } });
      await ChatMessage.create({ content: "x", flags: { lampbearer: { notices: [null], facts: 7 } } });
    },
    at,
  );
  expect(await ask(player, "conjure", { spell: at["Ash/Light"], spent: 0 })).toContain("no magical light");
  await player.withToken("Ash", ({ actor }) => game.system.api.setDown(actor.items.getName("Torch")));
  expect(await gm.withToken("Torch", ({ width }) => width)).toBe(10);
  const card = await writeCard(gm, { damage: 1 });
  expect(await ask(player, "applyCard", { card, token: at.Ash, change: "damage" })).toBe("done");

  await enlist(gm, "Ash", "Hob");
  await gm.run(() => game.combats.contents[0].startCombat());
  await gm.run(async () => {
    for (const actor of game.actors)
      if (actor.system.hp) await actor.update({ "system.hp": { value: 50, max: 50 } });
  });
  await setLevel(gm, "searing");
  await player.withToken("Ash", (token) => token.update({ flags: { lampbearer: { searedRounds: 1e9 } } }));
  table.dice(3, 3);
  await gm.run(() => game.combats.contents[0].nextRound());
  expect(await hpOf(gm, "Ash")).toBe(47);
  await setLevel(gm, "pitch");

  await player.run(() => game.combats.contents[0].update({ round: 20_000 }));
  await expect.poll(() => gm.run(() => game.combats.contents[0].flags.lampbearer.reached)).toBe(20_000);
  await gm.run(() => game.combats.contents[0].delete());
  await expect(gm.chat.last()).toContainText("Turns 1–1000");

  expect(await itemsOf(gm, "Bryn")).toEqual(["5 Rations"]);
  expect(await floorOf(gm)).toEqual(["Lantern", "Torch"]);
  expect(Object.keys(await gm.withToken("Hob", ({ actor }) => actor.ownership))).not.toContain("nobody");
});
