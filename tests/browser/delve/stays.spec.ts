import { expect, test, type Seat } from "../harness";
import { advance } from "../helpers/delve";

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
