import { expect, test } from "./harness";

const ASH = { name: "Ash", at: [5, 5], owner: "player1", token: { actorLink: true } };
const RAT = { name: "Rat", at: [9, 5], type: "monster", token: { actorLink: false } };

test("the stand-in shares moves, doors, light, dice and turns between clients", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.place(ASH, RAT);
  await player.dragToken("Ash", [6, 7]);
  expect(await gm.withToken("Ash", ({ x, y }) => [x, y])).toEqual([600, 700]);

  await gm.run(async () => {
    await canvas.scene.createEmbeddedDocuments("AmbientLight", [
      { x: 750, y: 550, config: { bright: 10, dim: 20 } },
    ]);
    await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [800, 300, 800, 800], door: 1 }]);
  });
  const ratIsLit = () =>
    gm.withToken("Rat", (token) => canvas.effects.testInsideLight(token.getCenterPoint()));
  expect(await ratIsLit()).toBe(false);
  await player.page.locator(".door-control").click();
  await expect.poll(ratIsLit).toBe(true);

  await player.target("Rat");
  expect(await player.run(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Rat"]);

  table.dice(3, 4);
  await player.page.locator("#chat-message").fill("/r (2d6 + 1) * 10");
  await player.page.keyboard.press("Enter");
  await expect(gm.chat.locator(".dice-total")).toHaveText("80");

  await gm.select("Ash", "Rat");
  await (await gm.openHud("Ash")).getByLabel("Toggle Combat").click();
  const tracker = await gm.sidebar("combat");
  await tracker.getByText("Begin Combat").click();
  await table.settle();
  await tracker.getByLabel("Next Round").click();
  await expect((await player.sidebar("combat")).locator(".encounter-title")).toHaveText("Round 2");
});

test("the stand-in keeps an unlinked token's changes apart from its actor's, across a reload", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: false });
  await gm.place({
    ...RAT,
    items: [
      { name: "Tail", type: "gear" },
      { name: "Fleas", type: "gear" },
    ],
  });
  await gm.withToken("Rat", async ({ actor, baseActor }) => {
    await actor.update({ name: "Big rat" });
    await actor.items.getName("Tail").delete();
    await actor.createEmbeddedDocuments("Item", [{ name: "Cheese", type: "gear" }]);
    await baseActor.items.getName("Fleas").update({ name: "Lice" });
  });
  const names = () =>
    gm.withToken("Rat", ({ actor, baseActor }) =>
      [actor, baseActor].map((one) => [one.name, ...one.items.map(({ name }) => name)]),
    );
  const expected = [
    ["Big rat", "Lice", "Cheese"],
    ["Rat", "Tail", "Lice"],
  ];
  expect(await names()).toEqual(expected);
  await gm.reload();
  expect(await names()).toEqual(expected);
});

test("the stand-in refuses what Foundry would refuse or drop", async ({ table }) => {
  const [gm, player] = [
    await table.join("gm", { canvas: false }),
    await table.join("player1", { canvas: false }),
  ];
  await gm.place(ASH, RAT);
  const before = table.writes.length;
  const refusals = [
    [() => game.actors.getName("Rat").update({ name: "Mouse" }), /may not update/],
    [() => game.time.advance(60), /may not change the world setting/],
    [
      () => game.actors.getName("Ash").update({ "system.nonsense": 1 }),
      /system.nonsense is not in the schema/,
    ],
    [() => game.actors.getName("Ash").update({ name: "" }), /may not be blank/],
    [() => game.i18n.localize("LAMPBEARER.Nonsense"), /no translation/],
    [() => foundry.utils.nonsense, /has no foundry.utils.nonsense/],
    [() => new Roll("1d6").evaluateSync(), /cannot be evaluated synchronously/],
  ];
  for (const [attempt, reason] of refusals) await expect(player.run(attempt)).rejects.toThrow(reason);
  await expect(
    gm.run(() => Actor.create(game.actors.getName("Rat").toObject(), { keepId: true })),
  ).rejects.toThrow(/already exists/);
  expect(table.writes).toHaveLength(before);
  expect(table.errors.splice(0)).toHaveLength(3);
});

test("a connection can be cut between two writes", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const cut = table.cutAtWrite(gm, 2);
  await gm.page.evaluate(
    () =>
      void Folder.create({ name: "Kept", type: "Actor" }).then(() =>
        Folder.create({ name: "Lost", type: "Actor" }),
      ),
  );
  await cut;
  await gm.reload();
  expect(await gm.run(() => game.folders.map(({ name }) => name))).toEqual(["Kept"]);
});

test("the stand-in lags positions, and gives a GM's second tab turn events and socket messages", async ({
  table,
}) => {
  const [gm, second] = [await table.join("gm"), await table.join("gm2", { canvas: false })];
  await gm.place(ASH, RAT);
  const positions = await gm.withToken("Ash", async (token) => {
    await token.update({ x: 900 });
    return [token.x, token._source.x];
  });
  expect(positions).toEqual([500, 900]);

  await gm.run(async () => {
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    await game.combat.startCombat();
  });
  for (const tab of [gm, second]) {
    await tab.run(() => {
      globalThis.heard = [];
      game.socket.on(
        "system.lampbearer",
        (data, sender) => data === "hello" && heard.push(game.users.get(sender).name),
      );
      for (const event of ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"]) {
        game.combat[event] = async (...args) => heard.push(args.at(-1).skipped ? `${event}, skipped` : event);
      }
    });
  }
  await gm.run(() => game.combat.nextRound());
  await gm.run(() => game.combat.previousRound());
  await gm.run(() => game.socket.emit("system.lampbearer", "hello"));
  const events = [
    "_onEndTurn",
    "_onStartTurn, skipped",
    "_onEndTurn, skipped",
    "_onEndRound",
    "_onStartRound",
    "_onStartTurn",
  ];
  expect(await gm.run(() => heard)).toEqual(events);
  expect(await second.run(() => heard)).toEqual([...events, "Gamemaster"]);
});
