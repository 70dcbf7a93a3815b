import { expect, test } from "./harness";
import { burning, useHud } from "./lamp-hud";

test("a follower's HUD still works once the token that they keep with has been linked", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 3], items: [burning("Torch")] });
  await gm.place({ name: "Birch", at: [6, 3] });
  await gm.withToken("Ash", (token) => token.update({ actorLink: false }));
  await useHud(gm, "Birch", "Ash");
  expect(await gm.withToken("Birch", ({ actor }) => actor.system.with.holder)).toMatch(/^Scene\./);

  await gm.withToken("Ash", (token) => token.update({ actorLink: true }));
  await useHud(gm, "Birch", "Ash");
  expect(await gm.withToken("Birch", ({ actor }) => actor.system.with.holder)).toMatch(/^Actor\./);
});
