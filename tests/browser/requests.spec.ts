import { expect, test, type Seat } from "./harness";
import { floorOf, itemsOf } from "./helpers/lamps";
import { burning, NO_CANVAS, stack } from "./helpers/set-up";

/** Resolves to the refusal's words, or "done". */
const tryPickUp = (seat: Seat, name: string) =>
  seat.withToken(name, (token) => {
    const floor = token.parent.tokens.find(({ actor }) => actor.type === "floor");
    return game.system.api.pickUp(token, floor.actor.items.contents[0]).then(
      () => "done",
      (error) => error.message,
    );
  });

const trySetDown = (seat: Seat, name: string) =>
  seat.withToken(name, ({ actor }) =>
    game.system.api.setDown(actor.items.contents[0]).then(
      () => "done",
      (error) => error.message,
    ),
  );

const emit = (seat: Seat, message: unknown) =>
  seat.run((data) => void game.socket.emit("system.lampbearer", data), message);

async function giftOf(seat: Seat, quantity: number) {
  const [thing, to] = await seat.run(() => [
    game.actors.getName("Ash").items.contents[0].uuid,
    game.actors.getName("Bryn").uuid,
  ]);
  return { kind: "request", id: "first", name: "give", payload: { thing, to, quantity, outOf: 5 } };
}

test("two players grab one torch while the GM has two tabs, and one gets it", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await table.join("gm2", NO_CANVAS);
  const [first, second] = [await table.join("player1", NO_CANVAS), await table.join("player2", NO_CANVAS)];
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Bryn", at: [6, 3], owner: "player2" },
  );
  await trySetDown(first, "Ash");
  const uuid = await gm.withToken("Torch", ({ actor }) => actor.items.contents[0].uuid);
  const grab = (seat: Seat, name: string) =>
    seat.page.evaluateHandle(
      ([name, uuid]) => [game.scenes.current.tokens.getName(name), fromUuidSync(uuid)],
      [name, uuid],
    );
  const hands = [await grab(first, "Ash"), await grab(second, "Bryn")];
  const outcomes = await Promise.all(
    hands.map((hand) =>
      hand.evaluate((both) =>
        game.system.api.pickUp(...both).then(
          () => "done",
          (error) => error.message,
        ),
      ),
    ),
  );
  expect(outcomes.sort()).toEqual(["That is no longer there.", "done"]);
  expect([...(await itemsOf(gm, "Ash")), ...(await itemsOf(gm, "Bryn")), ...(await floorOf(gm))]).toEqual([
    "1 Torch",
  ]);
});

test("a request for what a player does not own or cannot reach is refused", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player2", NO_CANVAS);
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [burning("Torch")] },
    { name: "Far", at: [9, 3], owner: "player2" },
    { name: "Walled", at: [4, 3], owner: "player2" },
  );
  await gm.run(() => game.scenes.current.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 900] }]));
  expect(await trySetDown(player, "Ash")).toBe("That is not yours.");
  await trySetDown(gm, "Ash");
  const before = table.writes.length;
  expect(await tryPickUp(player, "Ash")).toBe("That is not yours.");
  expect(await tryPickUp(player, "Far")).toBe("That is out of reach.");
  expect(await tryPickUp(player, "Walled")).toBe("That is out of reach.");
  expect(table.writes.slice(before)).toEqual([]);

  await gm.leave();
  expect(await tryPickUp(player, "Far")).toBe("That needs a GM, and none is online.");
});

test("malformed, oversized and repeated requests change nothing", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [stack("Torch", 5)] },
    { name: "Bryn", at: [6, 3], owner: "player2", items: [stack("Torch", 1)] },
  );
  const gift = await giftOf(player, 2);
  const before = table.writes.length;
  for (const message of [
    null,
    "give",
    { ...gift, id: "a", name: "constructor" },
    { ...gift, id: "b", payload: { ...gift.payload, quantity: -1 } },
    { ...gift, id: "c", payload: { ...gift.payload, quantity: 6 } },
    { ...gift, id: "d", payload: { ...gift.payload, thing: "not.a.uuid" } },
    { ...gift, id: "e", padding: "x".repeat(64_000) },
  ]) {
    await emit(player, message);
  }
  expect(table.writes.slice(before)).toEqual([]);

  for (const id of ["first", "first", "second"]) await emit(player, { ...gift, id });
  expect([await itemsOf(gm, "Ash"), await itemsOf(gm, "Bryn")]).toEqual([["3 Torch"], ["3 Torch"]]);
});

for (const [nth, left] of [
  [1, 5],
  [2, 5],
  [3, 3],
  [4, 3],
]) {
  test(`nothing is lost or doubled when the GM drops out at write ${nth} of a hand-over`, async ({
    table,
  }) => {
    const gm = await table.join("gm", NO_CANVAS);
    const player = await table.join("player1", NO_CANVAS);
    await gm.place(
      { name: "Ash", at: [5, 3], owner: "player1", items: [stack("Torch", 5)] },
      { name: "Bryn", at: [6, 3], owner: "player2" },
    );
    const gift = await giftOf(player, 2);
    const cut = table.cutAtWrite(gm, nth);
    await player.page.evaluate((data) => void game.socket.emit("system.lampbearer", data), gift);
    await cut;
    await table.join("gm2", NO_CANVAS);
    await expect.poll(() => itemsOf(player, "Ash")).toEqual([`${left} Torch`]);
    expect(await itemsOf(player, "Bryn")).toEqual(left === 5 ? [] : ["2 Torch"]);
  });
}
