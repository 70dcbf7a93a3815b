import { BOTH_GENERATIONS, expect, test } from "../harness";
import { badgeOf, turnOnVision } from "../helpers/light";
import { burning } from "../helpers/set-up";

test(
  "lamps glow and burn down on every client, whatever scene it views",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    const player = await table.join("player1", { canvas: true });
    await turnOnVision(gm);
    await gm.place(
      {
        name: "Ash",
        at: [3, 5],
        owner: "player1",
        items: [burning("Torch"), burning("Lantern", { had: 600 })],
      },
      { name: "Bryn", at: [8, 5], owner: "player1" },
      { name: "Robber", at: [20, 15], from: "Goblin", items: [burning("Torch", { tended: true })] },
    );
    expect(await player.glowOf("Ash")).toEqual({ bright: 30, dim: 40 });
    await player.reload();
    expect([await player.glowOf("Ash"), await player.glowOf("Robber")]).toEqual([
      { bright: 30, dim: 40 },
      { bright: 15, dim: 30 },
    ]);

    await gm.run(async () => (await Scene.create({ name: "Elsewhere" })).view().then(() => null));
    for (const seat of [gm, player]) {
      await seat.run(() => {
        globalThis.heard = [];
        Hooks.on("lampbearer.statusChanged", ({ name }, now, before) =>
          heard.push(`${name}: ${before} to ${now}`),
        );
      });
    }
    await gm.run(() => game.time.advance(600));
    expect(await player.glowOf("Ash")).toEqual({ bright: 15, dim: 30 });
    await player.dragToken("Ash", [20, 5]);
    for (const seat of [gm, player]) {
      expect(await seat.run(() => heard)).toEqual(["Bryn: illuminated to dim", "Bryn: dim to dark"]);
    }
    expect(await player.withToken("Ash", (token) => token._source.light.dim)).toBe(0);

    await gm.run(() => game.time.advance(3000));
    expect([await player.glowOf("Ash"), await badgeOf(player, "Ash")]).toEqual([
      { bright: 0, dim: 0 },
      "empty",
    ]);
  },
);
