import { expect, test } from "../harness";
import { enlist, joinAtTracker, press, TWO_LAMPS_AND_FOES } from "../helpers/combat";
import { clockOf } from "../helpers/set-up";

test("a combat begun beside an open one moves the clock, and the two are rounded up as one", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  await gm.place(...TWO_LAMPS_AND_FOES);
  await enlist(gm, "Hilde", "Alda");
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn");
  const older = await gm.run(() => game.combat.id);
  await gm.run(async () =>
    (await Combat.implementation.create({ scene: game.scenes.current.id })).activate(),
  );
  await enlist(gm, "Hob", "Cora", "Dunn");
  await press(table, gm, "Begin Combat");
  await press(table, gm, "Next Turn", 2);
  expect(await clockOf(gm), "30 s of the older, and two of the younger's three turns").toBe(70);

  await gm.run((id) => game.combats.get(id).delete(), older);
  expect(await clockOf(gm), "the rounding up waits for the younger").toBe(70);
  await press(table, gm, "Next Turn");
  expect(await clockOf(gm)).toBe(90);
  await gm.run(() => game.combat.delete());
  expect(await clockOf(gm)).toBe(600);
});
