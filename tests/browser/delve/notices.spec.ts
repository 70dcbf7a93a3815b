import { expect, test } from "../harness";
import { startCombat } from "../helpers/combat";
import { advance, reports, secondsLeft, whispers } from "../helpers/delve";
import { burning, moveClock } from "../helpers/set-up";

test("a calendar's clock burns a torch down with one warning and one notice, however it wanders", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [burning("Torch")] },
    { name: "Bryn", at: [25, 5], owner: "player1", items: [burning("Torch", { duration: 0 })] },
  );
  table.writes.splice(0);
  await moveClock(gm, 600);
  expect(await secondsLeft(player, "Ash")).toEqual([3000]);
  await expect(reports(gm)).toHaveCount(0);

  for (const seconds of [2400, -600, 600, 300, 300, -3600, 3000, 600]) await moveClock(gm, seconds);
  await expect(reports(player)).toHaveText([/Ash's torch is burning low/, /Ash's torch has burnt out/]);
  expect(await player.glowOf("Ash")).toEqual({ bright: 0, dim: 0 });
  expect((await player.lightOf("Ash")).status).toBe("dark");
  expect(table.writes.filter(({ type }) => type === "Item" || type === "Token")).toEqual([]);

  await advance(gm, 100);
  expect((await player.lightOf("Bryn")).status, "a light with no duration").toBe("illuminated");
  await gm.withToken("Bryn", (token) => token.actor.items.getName("Torch").delete());
  expect((await player.lightOf("Bryn")).status).toBe("dark");
});

test("a jump of a year is one card, which keeps other sides' and hidden lamps from players", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const untended = (name) =>
    gm.withToken(name, ({ actor }) => actor.items.contents[0].update({ "system.tended": false }));
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [burning("Lantern"), "Flask of oil", "Tinderbox"] },
    { name: "Spy", at: [9, 5], items: [burning("Lantern")], token: { hidden: true } },
    { name: "Ogre", at: [15, 5], type: "monster", items: [burning("Torch")] },
  );
  await untended("Ogre");
  await moveClock(gm, 3000);
  await expect(whispers(gm)).toContainText(["Ogre's torch is burning low."]);
  await expect(player.chat).toHaveCount(0);

  table.writes.splice(0);
  await moveClock(gm, 365 * 24 * 3600);
  expect(table.writes.map(({ type }) => type).filter((type) => type !== "User")).toEqual([
    "Setting",
    "ChatMessage",
    "ChatMessage",
  ]);
  await expect(reports(player)).toHaveText([/^\s*Ash's lantern has burnt out.\s*Light another\s*$/]);
  await expect(whispers(gm).last().locator("p")).toHaveText([
    "Spy's lantern has burnt out.",
    "Ogre's torch has burnt out.",
  ]);

  await reports(player).getByRole("button", { name: "Light another" }).click();
  await expect.poll(() => secondsLeft(player, "Ash")).toEqual([14400]);
  await expect(reports(gm).getByRole("button", { name: "Light another" })).toHaveCount(0);
  await moveClock(gm, 14000);
  await expect(reports(player).last()).toContainText("Ash's lantern is burning low.");
});

test("a player's End Turn that spends a lamp gives one notice with no GM online", async ({ table }) => {
  const gm = await table.join("gm");
  const other = await table.join("player1");
  const player = await table.join("player2");
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player2", items: [burning("Torch", { had: 20 })] },
    { name: "Bryn", at: [6, 5], owner: "player1" },
  );
  await startCombat(gm);
  await gm.leave();
  await (await player.sidebar("combat")).getByRole("button", { name: "End Turn" }).click();
  await table.settle();
  await expect(reports(other).filter({ hasText: "Ash's torch has burnt out." })).toHaveCount(1);
});
