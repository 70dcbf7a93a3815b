import { expect, test, type Seat } from "../harness";
import { itemsOf } from "../helpers/inventory";
import { stack } from "../helpers/set-up";

const emit = (seat: Seat, message: unknown) =>
  seat.run((data) => void game.socket.emit("system.lampbearer", data), message);

async function giftOf(seat: Seat, quantity: number) {
  const [item, to] = await seat.run(() => [
    game.actors.getName("Ash").items.contents[0].uuid,
    game.actors.getName("Bryn").uuid,
  ]);
  return {
    kind: "request",
    id: "first",
    name: "give",
    payload: { item, to, quantity, outOf: 5 },
    deadline: Date.now() + 600_000,
  };
}

test("malformed, oversized and repeated requests change nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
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
    { ...gift, id: "d", payload: { ...gift.payload, item: "not.a.uuid" } },
    { ...gift, id: "late", deadline: 0 },
    { ...gift, id: "e", padding: "x".repeat(64_000) },
  ]) {
    await emit(player, message);
  }
  expect(table.writes.slice(before)).toEqual([]);

  for (const id of ["first", "first", "second"]) await emit(player, { ...gift, id });
  expect([await itemsOf(gm, "Ash"), await itemsOf(gm, "Bryn")]).toEqual([["3 Torch"], ["3 Torch"]]);
});

test("the limit on a request does not hold for what a GM does in their one tab", async ({ table }) => {
  const gm = await table.join("gm");
  const description = `<p>${"word ".repeat(20_000)}</p>`;
  await gm.place({
    name: "Ash",
    at: [5, 5],
    items: [{ from: "Torch", system: { quantity: 2, description } }],
  });
  await gm.withToken("Ash", ({ actor }) => game.system.api.light(actor.items.getName("Torch")));
  expect(await gm.lampsOf("Ash")).toContainEqual(expect.objectContaining({ burning: true }));
});
