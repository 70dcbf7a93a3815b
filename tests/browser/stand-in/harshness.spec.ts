import { expect, test } from "../harness";
import { ASH, RAT } from "./cast";

test("the stand-in refuses what Foundry would refuse or drop", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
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
  const gm = await table.join("gm");
  const cut = table.atWrite(2, "cut", gm);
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
  const [gm, second] = [await table.join("gm", { canvas: true }), await table.join("gm2")];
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
