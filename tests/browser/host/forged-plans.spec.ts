import { LOGINS } from "../../stand-in/shared/users";
import { expect, test, type Table } from "../harness";
import { itemsOf } from "../helpers/inventory";
import { ask, uuidsOf, writeCard } from "../helpers/requests";
import { stack } from "../helpers/set-up";

const NEW_ID = "n".repeat(16);
const step = (write: object, undo?: object) => ({ mark: crypto.randomUUID(), write, undo });
const cardBy = (author: string, _id = NEW_ID) => ({
  kind: "card",
  mode: null,
  data: { _id, author, content: "Hi" },
});
const more = (uuid: string) => ({ kind: "update", uuid, changes: {}, add: { "system.quantity": 1 } });

/** A table, and writes that its player could not make. */
async function forbiddenWrites(table: Table) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.place(
    { name: "Ash", at: [5, 3], owner: "player1", items: [stack("Torch", 5)] },
    { name: "Bryn", at: [6, 3], owner: "player2", items: [stack("Torch", 5)] },
  );
  const at = await uuidsOf(gm);
  const [ash, bryn] = await gm.run(() => ["Ash", "Bryn"].map((name) => game.actors.getName(name).uuid));
  const [gms, own] = [await writeCard(gm, {}), await writeCard(player, {})];
  const gear = { _id: NEW_ID, name: "Rope", type: "gear" };
  const writes = [
    more(at["Bryn/Torch"]),
    { kind: "delete", uuid: at["Bryn/Torch"] },
    { kind: "delete", uuid: `ChatMessage.${gms}` },
    { kind: "delete", uuid: `ChatMessage.${own}`, options: { deleteAll: true } },
    { kind: "update", uuid: `ChatMessage.${own}`, changes: { author: LOGINS.gm._id } },
    { kind: "update", uuid: ash, changes: { ownership: { default: 3 } } },
    { kind: "update", uuid: at.Bryn, changes: { hidden: true } },
    { kind: "update", uuid: `User.${LOGINS.player1._id}`, changes: { role: 4 } },
    { kind: "create", type: "Item", parent: bryn, data: gear },
    { kind: "create", type: "Item", parent: null, data: gear },
    { kind: "create", type: "Actor", parent: null, data: { ...gear, type: "character" } },
    { kind: "status", uuid: bryn, status: "dead", active: true },
    { kind: "setting", key: "options", value: { harsh: true } },
    { kind: "clock", from: 0, to: 600 },
    cardBy(LOGINS.gm._id),
  ];
  return { gm, player, at, own, writes };
}

test("a request's steps can hold nothing that its player could not write", async ({ table }) => {
  const { player, at, own, writes } = await forbiddenWrites(table);
  const theirs = LOGINS.player1._id;
  const since = table.writes.length;
  for (const steps of [
    ...writes.flatMap((write) => [[step(write)], [step(more(at["Ash/Torch"]), write)]]),
    [
      step(cardBy(theirs)),
      step({ kind: "update", uuid: `ChatMessage.${NEW_ID}`, changes: { author: LOGINS.gm._id } }),
    ],
    [step(more(at["Ash/Torch"])), step(cardBy(theirs, own))],
  ])
    expect.soft(await ask(player, "steps", null, steps), JSON.stringify(steps)).toBe("That is not yours.");
  expect(table.writes.slice(since)).toEqual([]);

  expect(await ask(player, "steps", null, [step(more(at["Ash/Torch"]))])).toBe("done");
  expect(await itemsOf(player, "Ash")).toEqual(["6 Torch"]);
});

test("nor can the plan that a player leaves for the GM to finish, and it holds nobody up", async ({
  table,
}) => {
  const { gm, player, at, writes } = await forbiddenWrites(table);
  await player.leave();
  let serial = 0;
  const leave = (steps: object[]) =>
    gm.run(
      ([id, plan]) => game.users.get(id).setFlag("lampbearer", "plan", JSON.stringify(plan)),
      [LOGINS.player1._id, { id: "left", serial: (serial += 10), steps }],
    );
  const madeFor = async (steps: object[]) => {
    const since = table.writes.length;
    await leave(steps);
    await table.pass(6);
    return table.writes.slice(since).flatMap(({ type }) => (type === "User" ? [] : type));
  };
  for (const write of writes) {
    expect.soft(await madeFor([step(write)]), JSON.stringify(write)).toEqual([]);
    const gone = { kind: "delete", uuid: `Item.${NEW_ID}` };
    expect.soft(await madeFor([step(gone, write), step(writes[0])]), JSON.stringify(write)).toEqual([]);
  }
  expect(await madeFor([step(more(at["Ash/Torch"]))])).toEqual(["Item"]);

  await table.join("player1");
  await leave([step(writes[0])]);
  await gm.withToken("Bryn", ({ actor }) => game.system.api.setDown(actor.items.getName("Torch")));
  expect(await itemsOf(gm, "Bryn")).toEqual([]);
});
