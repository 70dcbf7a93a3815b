import { expect, test } from "./harness";
import { useHud } from "./helpers/lamps";
import { lastCard, roll, setLevel, use } from "./helpers/rolls";
import { burning } from "./helpers/set-up";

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

test("a blind card that carries no rolls is still kept from the player who made it", async ({ table }) => {
  const gm = await table.join("gm", { canvas: false });
  const player = await table.join("player1", { canvas: false });
  await setLevel(gm, "normal");
  await gm.place({ name: "Ash", at: [3, 3], owner: "player1", token: { hidden: true } });

  await (await use(player, "Ash", "skill:listen")).getByLabel("Shown to").selectOption("blind");
  await roll(table, player, 1);
  await expect(lastCard(gm)).toContainText(/Listen.*Success/s);
  await expect(player.chat).toHaveText([/The result is private\./]);
  await expect(player.chat).not.toContainText(/Listen|Success/);
});
