import { expect, test, type Seat } from "../harness";
import { floorOf, itemsOf } from "../helpers/inventory";
import { useHud } from "../helpers/lamps";
import { burning, moveClock, TURN } from "../helpers/set-up";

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

test("a torch set down goes on burning, and is picked up whole", async ({ table }) => {
  const gm = await table.join("gm");
  const [first, second] = [
    await table.join("player1", { canvas: true }),
    await table.join("player2", { canvas: true }),
  ];
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [burning("Torch", { had: 4 * TURN })] },
    { name: "Bryn", at: [6, 3], owner: "player2" },
  );
  await useHud(first, "Ash", "Set down Torch");
  expect([await floorOf(second), await itemsOf(gm, "Ash")]).toEqual([["Torch"], []]);
  expect((await second.lightOf("Bryn")).status).toBe("illuminated");

  await moveClock(gm, TURN);
  await useHud(second, "Bryn", "Pick up Torch");
  expect(await first.lampsOf("Bryn")).toEqual([{ name: "Torch", burning: true, secondsLeft: 3 * TURN }]);
  expect(await floorOf(first)).toEqual([]);

  await test.step("winding the clock back returns what burnt in other hands, and no more", async () => {
    await moveClock(gm, -6 * TURN);
    expect(await first.lampsOf("Bryn")).toMatchObject([{ secondsLeft: 4 * TURN }]);
    await moveClock(gm, TURN);
  });

  table.dice(2);
  await useHud(second, "Bryn", "Drop Torch");
  expect(await first.lampsOf("Torch")).toEqual([{ name: "Torch", burning: false, secondsLeft: 3 * TURN }]);
});

test("two players grab one torch while the GM has two tabs, and one gets it", async ({ table }) => {
  const gm = await table.join("gm");
  await table.join("gm2");
  const [first, second] = [await table.join("player1"), await table.join("player2")];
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
  const gm = await table.join("gm");
  const player = await table.join("player2");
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
