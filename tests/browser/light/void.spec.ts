import { BOTH_GENERATIONS, expect, test } from "../harness";
import { addToScene } from "../helpers/light";

test(
  "an ambient light in the void is drawn on no client, and nothing is written",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    const player = await table.join("player1", { canvas: true });
    const shines = () =>
      Promise.all(
        [gm, player].map((seat) => seat.run(() => canvas.effects.lightSources.some(({ active }) => active))),
      );
    const changeLight = (data) => gm.run((changes) => canvas.scene.lights.contents[0].update(changes), data);
    await addToScene(gm, "AmbientLight", { x: 900, y: 400, config: { bright: 10, dim: 20 } });
    expect(await shines()).toEqual([true, true]);

    table.writes.splice(0);
    await addToScene(gm, "Region", {
      name: "Pit",
      shapes: [{ type: "rectangle", x: 800, y: 300, width: 400, height: 500 }],
      behaviors: [{ type: "lampbearer.lightLevel", system: { level: "void" } }],
    });
    await player.reload();
    expect(await shines()).toEqual([false, false]);
    expect(table.writes.map(({ type }) => type)).toEqual(["Region"]);

    await changeLight({ "config.dim": 30 });
    expect(await shines()).toEqual([false, false]);
    await changeLight({ "config.negative": true });
    expect(await player.run(() => canvas.effects.testInsideDarkness({ x: 910, y: 410 }))).toBe(true);
    await changeLight({ x: 100, "config.negative": false });
    expect(await shines()).toEqual([true, true]);
    await changeLight({ x: 900 });
    expect(await shines()).toEqual([false, false]);
    await gm.run(() => canvas.scene.regions.getName("Pit").delete());
    expect(await shines()).toEqual([true, true]);
    expect(table.world.scenes[0].lights[0].config).toMatchObject({ bright: 10, dim: 30 });
  },
);
