import { expect, test, type Seat } from "../harness";
import { advance, undo } from "../helpers/delve";
import { TURN } from "../helpers/set-up";

const REST = 4;
/** When each stay in the dark began. */
const staysOf = (seat: Seat): Promise<number[]> =>
  seat.run(() => game.settings.get("lampbearer", "delve").stays.map(({ since }) => since));

test("a stay in the dark follows its actor down the stairs", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [3, 3] });
  table.dice(REST, REST);
  await advance(gm, 1);
  await gm.withToken("Ash", async (token) => {
    const below = await Scene.create({ ...token.parent.toObject(), _id: null, active: false, tokens: [] });
    await below.createEmbeddedDocuments("Token", [{ ...token.toObject(), _id: null }]);
    await token.delete();
    await below.activate();
  });
  await advance(gm, 1);
  expect(await staysOf(gm)).toEqual([0]);
});

test("light ends a stay for good, despite Undo and with no GM online", async ({ table }) => {
  let gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place({ name: "Ash", at: [3, 3], owner: "player1", items: ["Torch"] });
  const torch = (verb: "light" | "snuff") =>
    player.withToken(
      "Ash",
      async ({ actor }, verb) => void (await game.system.api[verb](actor.items.getName("Torch"))),
      verb,
    );
  table.dice(REST, REST, REST, REST);
  await advance(gm, 1);
  await advance(gm, 1);
  await torch("light");
  await undo(gm);
  await torch("snuff");
  await advance(gm, 1);
  expect(await staysOf(gm)).toEqual([TURN]);

  await gm.leave();
  await torch("light");
  await torch("snuff");
  gm = await table.join("gm");
  await advance(gm, 1);
  expect(await staysOf(gm)).toEqual([2 * TURN]);
});
