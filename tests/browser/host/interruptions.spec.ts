import { expect, test, type Seat, type Table } from "../harness";
import { floorOf, gearOf, itemsOf } from "../helpers/inventory";
import { hpOf } from "../helpers/rolls";
import { clockOf, TURN } from "../helpers/set-up";
import { ACTIONS } from "./once/actions";
import { ENTRY, Stage, TAKEOVER_SECONDS } from "./once/stage";

test.use({ entry: ENTRY });

async function stageFor(table: Table, name: string) {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  return { gm, player, stage: await new Stage(table, player, ACTIONS[name]).set(gm) };
}

const cards = (seat: Seat, text = "") =>
  seat.run((part) => game.messages.filter(({ content }) => content.includes(part)).length, text);
const torches = async (seat: Seat) => [await itemsOf(seat, "Ash"), await itemsOf(seat, "Bryn")];
const GIVEN = [["3 Torch"], ["1 Candle", "2 Torch"]];
const NOT_GIVEN = [["5 Torch"], ["1 Candle"]];

for (const [name, read, expected] of [
  ["give", torches, GIVEN],
  ["search", async (seat) => [(await itemsOf(seat, "Ash")).length, await cards(seat)], [1, 1]],
  ["a firebomb", async (seat) => [await floorOf(seat), await hpOf(seat, "Orc")], [["Burning oil"], 17]],
  ["a new round, with dice, burning and glare", (seat) => cards(seat, "Initiative, round 2"), 1],
]) {
  test(`${name} happens once when the older of two GM tabs has just stalled for 6 s`, async ({ table }) => {
    const { gm, player, stage } = await stageFor(table, name);
    const second = await table.join("gm2");
    table.stall(gm);
    await stage.begin(second);
    await table.pass(6);
    await table.wake(gm);
    await table.pass(TAKEOVER_SECONDS);
    expect([await stage.toldTo(player), await read(player)]).toEqual(["done", expected]);
  });
}

for (const [name, nth, read, expected] of [
  ["Next turn", 3, async (seat) => [await clockOf(seat), await cards(seat, "Turn 6")], [6 * TURN, 1]],
  ["Undo", 3, async (seat) => [await clockOf(seat), await cards(seat)], [0, 0]],
  [
    "a combat's end",
    3,
    async (seat) => [await gearOf(seat, "Ash"), await clockOf(seat)],
    [["1 Lantern worn"], TURN],
  ],
  ["search", 3, async (seat) => [(await itemsOf(seat, "Ash")).length, await cards(seat)], [1, 1]],
  [
    "a firebomb",
    4,
    async (seat) => [await itemsOf(seat, "Ash"), await floorOf(seat)],
    [["1 Firebomb", "1 Torch"], ["Burning oil"]],
  ],
  ["give", 3, torches, GIVEN],
]) {
  test(`${name} is finished by the next GM when one drops out in the middle`, async ({ table }) => {
    const { gm, player, stage } = await stageFor(table, name);
    const cut = table.atWrite(nth, "cut");
    await stage.begin(gm);
    await cut;
    await table.join("gm2");
    expect(await read(player)).toEqual(expected);
  });
}

test("a turn that times out and is tried again passes once", async ({ table }) => {
  const { gm, player, stage } = await stageFor(table, "Next turn");
  const second = await table.join("gm2");
  // The older tab answers for itself, and then takes too long over the turn.
  await gm.run(() => {
    const { evaluate } = Roll.prototype;
    const slow = new Promise((resolve) => setTimeout(resolve, 25_000));
    Roll.prototype.evaluate = function (...args) {
      return slow.then(() => evaluate.apply(this, args));
    };
  });
  await stage.begin(second);
  await table.pass(21);
  expect(await stage.toldTo(second)).toContain("nothing was done");
  await stage.begin(second);
  await table.pass(TAKEOVER_SECONDS);
  expect([await stage.toldTo(second), await clockOf(player)]).toEqual(["done", 6 * TURN]);
});

test("a gift that a frozen GM hears too late is never begun", async ({ table }) => {
  const { gm, player, stage } = await stageFor(table, "give");
  table.stall(gm);
  await stage.begin(gm);
  await table.pass(21);
  expect(await stage.toldTo(player)).toContain("nothing was done");
  await table.wake(gm);
  expect(await torches(player)).toEqual(NOT_GIVEN);
});

test("a player whose own tab froze is told what was done meanwhile", async ({ table }) => {
  const { gm, player, stage } = await stageFor(table, "give");
  table.stall(gm);
  await stage.begin(gm);
  await table.settle();
  table.stall(player);
  await table.wake(gm);
  await table.pass(25);
  await table.wake(player);
  expect([await stage.toldTo(player), await torches(player)]).toEqual(["done", GIVEN]);
});

test("a player is told done when the GM's tab closes just after Set down has worked", async ({ table }) => {
  const { gm, player, stage } = await stageFor(table, "set down");
  const cut = table.atWrite(5, "cut");
  await stage.begin(gm);
  await cut;
  await table.settle();
  expect([await stage.toldTo(player), await floorOf(player)]).toEqual(["done", ["Torch"]]);
});

test("a player who drops out in their own action, with no GM, finishes it on coming back", async ({
  table,
}) => {
  const { gm, player, stage } = await stageFor(table, "light one from a stack");
  await gm.leave();
  const cut = table.atWrite(4, "cut");
  await stage.begin(gm);
  await cut;
  await player.reload();
  expect(await itemsOf(player, "Ash")).toEqual(["1 Shield", "1 Sword", "1 Torch", "2 Torch"]);
});

test("a GM's lone write is made once when their other tab takes over", async ({ table }) => {
  const { gm, player } = await stageFor(table, "give");
  await table.join("gm2");
  // As if it froze with the write made, and the other tab's question unanswered.
  await gm.run(() => {
    const { emit } = game.socket;
    game.socket.emit = (channel, message) => message.kind !== "here" && emit(channel, message);
  });
  await gm.run(() => deeds.addItem(deeds.token("Ash").actor, deeds.item("Ash", "Torch").toObject()));
  await table.pass(TAKEOVER_SECONDS);
  expect(await itemsOf(player, "Ash")).toEqual(["10 Torch"]);
});

test("a module's veto takes a gift back, and the giver is told if that is vetoed too", async ({ table }) => {
  const { gm, player, stage } = await stageFor(table, "give");
  const giveDespite = async (hook: string) => {
    await gm.run((name) => void Hooks.on(name, () => false), hook);
    await stage.begin(gm);
    await table.settle();
    return [await stage.toldTo(player), await torches(player)];
  };
  expect(await giveDespite("preUpdateItem")).toEqual([
    expect.stringContaining("none of it was done"),
    NOT_GIVEN,
  ]);
  expect(await giveDespite("preDeleteItem")).toEqual([
    expect.stringContaining("would not let the rest be taken back"),
    [NOT_GIVEN[0], GIVEN[1]],
  ]);
});
