import { expect, test } from "../harness";
import { badgeOf, reasonOf, turnOnVision } from "../helpers/light";
import { burning } from "../helpers/set-up";

test("the reason on hover tells each user only what they may know, and the GM can pin a status", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const player = await table.join("player1", { canvas: true });
  await turnOnVision(gm);
  await gm.place(
    { name: "<b>Ash</b>", at: [5, 5], owner: "player1", items: [burning("Lantern")] },
    { name: "Lurker", at: [5, 6], token: { hidden: true } },
    { name: "Spy", at: [6, 5], token: { disposition: 0 } },
    { name: "Porter", at: [8, 5], owner: "player1" },
    { name: "Secret", at: [5, 9], from: "Goblin", token: { disposition: -2 } },
  );
  await gm.withToken("Spy", (token) =>
    token.actor.update({ "system.with.holder": game.actors.getName("<b>Ash</b>").uuid }),
  );

  const taken = "Dim: the lantern's two bright places are taken";
  await expect(await reasonOf(gm, "Porter")).toHaveText(`${taken} (<b>Ash</b>, Spy)`);
  await expect(await reasonOf(player, "Porter")).toHaveText(`${taken} (<b>Ash</b>, someone)`);
  await expect(await reasonOf(player, "Spy")).toHaveText("Illuminated");
  await expect(await reasonOf(player, "Secret")).toBeHidden();
  expect([await badgeOf(player, "Secret"), await badgeOf(gm, "Secret")]).toEqual(["none", "full"]);

  const label = await reasonOf(player, "Porter");
  await (await gm.openHud("Porter")).getByRole("button", { name: "Pin status" }).click();
  await gm.page.getByRole("button", { name: /Dark$/ }).click();
  await expect(label).toHaveText("Dark: pinned by the GM");
  expect(await badgeOf(player, "Porter")).toBe("empty, framed");
  expect(await player.lightOf("Porter")).toMatchObject({ exposure: "illuminated", modifiers: { save: -4 } });
  await gm.page.getByRole("button", { name: "Unpin (Dark)" }).click();
  await expect(label).toContainText(taken);

  await gm.withToken("Spy", (token) => token.actor.toggleStatusEffect("dead", { active: true }));
  await expect(label).toHaveText("Illuminated: lit by <b>Ash</b>'s lantern");
  await expect((await player.openHud("Porter")).getByRole("button", { name: "Pin status" })).toHaveCount(0);
  await gm.withToken("Porter", (token) => token.delete());
  await expect(label).toHaveCount(0);
});
