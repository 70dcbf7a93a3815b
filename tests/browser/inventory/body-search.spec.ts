import { expect, test } from "../harness";
import { itemsOf } from "../helpers/inventory";

const defeat = (token) => token.actor.toggleStatusEffect("dead", { active: true }).then(() => null);

/** Resolves to the refusal, or to "found". */
const search = (token, name) =>
  game.system.api.searchBody(token, token.parent.tokens.getName(name)).then(
    () => "found",
    (error) => error.message,
  );

test("a player searches the bodies within reach, once each", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: true });
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1", items: [{ from: "Lumes", system: { quantity: 2 } }] },
    { name: "<b>Snag</b>", from: "Goblin", at: [6, 5] },
    { name: "Grub", from: "Goblin", at: [5, 7] },
    { name: "Far", from: "Goblin", at: [8, 5] },
    { name: "Unseen", from: "Goblin", at: [4, 5], token: { hidden: true } },
  );
  for (const name of ["Far", "Unseen"]) await gm.withToken(name, defeat);
  const offers = (await player.openHud("Ash")).getByRole("button", { name: "Search the body" });
  await expect(offers).toHaveCount(0);

  for (const name of ["<b>Snag</b>", "Grub"]) await gm.withToken(name, defeat);
  await expect(offers).toHaveText(["Search the body: <b>Snag</b>", "Search the body: Grub"]);

  table.dice(23);
  await offers.first().click();
  await expect(player.chat.last()).toContainText("Lumes × 23");
  await expect(player.chat.last()).toContainText("Found on <b>Snag</b> (d100: 23)");
  await expect(offers).toHaveText(["Search the body: Grub"]);

  table.dice(65, 4);
  await offers.click();
  await expect(gm.chat.last()).toContainText("Each pact has its own demon");
  await expect(player.chat.last()).toContainText("Signed pacts × 4");
  await expect(offers).toHaveCount(0);

  expect(await player.withToken("Ash", search, "Grub")).toBe("That body has already been searched.");
  expect(await player.withToken("Ash", search, "Far")).toBe("There is no such body within reach.");
  expect(await player.withToken("Ash", search, "Unseen")).toBe("There is no such body within reach.");
  expect(await player.withToken("Grub", search, "Far")).toBe("That is not yours.");
  expect(await itemsOf(gm, "Ash")).toEqual(["25 Lumes", "4 Signed pacts"]);
});

test("two who search one body at once find one thing, and nobody finds any without a GM", async ({
  table,
}) => {
  const [gm, first, second] = [
    await table.join("gm"),
    await table.join("player1"),
    await table.join("player2"),
  ];
  await gm.place(
    { name: "Ash", at: [5, 5], owner: "player1" },
    { name: "Bryn", at: [7, 5], owner: "player2" },
    { name: "Snag", from: "Goblin", at: [6, 5] },
    { name: "Grub", from: "Goblin", at: [6, 6] },
  );
  for (const name of ["Snag", "Grub"]) await gm.withToken(name, defeat);

  // The first roll leads to the table of lamps.
  table.dice(15, 2);
  const answers = await Promise.all([
    first.withToken("Ash", search, "Snag"),
    second.withToken("Bryn", search, "Snag"),
  ]);
  expect(answers.sort()).toEqual(["That body has already been searched.", "found"]);
  expect([...(await itemsOf(gm, "Ash")), ...(await itemsOf(gm, "Bryn"))]).toEqual(["1 Drowned lantern"]);

  await gm.leave();
  expect(await first.withToken("Ash", search, "Grub")).toBe("That needs a GM, and none is online.");
  expect(await first.withToken("Grub", (token) => token.actor.system.searched)).toBe(false);
});

test("each of the hundred rolls puts something in the pack", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({ name: "Ash", at: [5, 5] }, { name: "Snag", from: "Goblin", at: [6, 5] });
  await gm.withToken("Snag", defeat);
  const searchAgain = async ({ parent: { tokens }, actor }) => {
    await actor.update({ "system.searched": false });
    await game.system.api.searchBody(tokens.getName("Ash"), tokens.getName("Snag"));
    const [found] = tokens.getName("Ash").actor.items;
    await found.delete();
    return { name: found.name, quantity: found.system.quantity };
  };
  const names = new Set();
  for (let roll = 1; roll <= 100; roll++) {
    table.dice(roll);
    const found = await gm.withToken("Snag", searchAgain);
    if (roll >= 17 && roll <= 46) expect(found).toEqual({ name: "Lumes", quantity: roll });
    else expect(found.quantity, `roll ${roll}`).toBeGreaterThan(0);
    if (roll > 46) names.add(found.name);
  }
  expect(names.size).toBe(54);
});
