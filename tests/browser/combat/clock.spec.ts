import { expect, test } from "../harness";
import { enlist, joinAtTracker, press, tracker, TWO_LAMPS_AND_FOES } from "../helpers/combat";
import { clockOf } from "../helpers/set-up";

test("of two fights only the older moves the clock, and the younger takes over from where it is", async ({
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
  await expect(tracker(gm)).toContainText("An older fight");
  expect(await clockOf(gm)).toBe(30);

  await gm.run((id) => game.combats.get(id).delete(), older);
  await press(table, gm, "Next Turn");
  expect(await clockOf(gm)).toBe(50);
  await expect(tracker(gm)).not.toContainText("An older fight");
});
