import { BOTH_GENERATIONS, expect, test } from "../harness";
import { setLevel } from "../helpers/light";
import { lastCard, roll, use } from "../helpers/rolls";
import { foe } from "../helpers/set-up";

test(
  "a blind card that carries no rolls is still kept from the player who made it",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await setLevel(gm, "normal");
    await gm.place({ name: "Ash", at: [3, 3], owner: "player1", token: { hidden: true } });

    await (await use(player, "Ash", "skill:listen")).getByLabel("Shown to").selectOption("blind");
    await roll(table, player, 1);
    await expect(lastCard(gm)).toContainText(/Listen.*Success/s);
    await expect(player.chat).toHaveText([/The result is private\./]);
    await expect(player.chat).not.toContainText(/Listen|Success/);
  },
);

test(
  "players learn nothing from a hidden creature's rolls or from a blind roll",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    const other = await table.join("player2");
    await setLevel(gm, "normal");
    await gm.place(
      { name: "Ash", at: [3, 3], owner: "player1" },
      foe("Lurker", [4, 3], { token: { hidden: true }, items: ["Mace"] }),
    );

    await use(gm, "Lurker", "Mace", { shift: true });
    await expect(lastCard(gm)).toContainText("Attack: Mace");
    await expect(player.chat).toHaveCount(0);

    await (await use(gm, "Lurker", "Mace")).getByLabel("Shown to").selectOption("public");
    await roll(table, gm, 12);
    await expect(player.chat).toHaveCount(1);
    expect(await player.chat.innerHTML()).not.toMatch(/Lurker|Mace/);

    await (await use(player, "Ash", "skill:listen")).getByLabel("Shown to").selectOption("blind");
    await roll(table, player, 1);
    await expect(lastCard(gm)).toContainText(/Listen.*Success/s);
    for (const seat of [player, other])
      await expect(seat.chat.filter({ hasText: /Listen|Success/ })).toHaveCount(0);
  },
);
