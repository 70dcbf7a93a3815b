import { BOTH_GENERATIONS, expect, test } from "../harness";
import { addToScene, lightStatuses, turnOnVision } from "../helpers/light";
import { burning } from "../helpers/set-up";

test(
  "a Light level region sets the level, and the void defeats lamps and dark sight",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    await turnOnVision(gm);
    await gm.place({ name: "Dwarf", at: [3, 5], system: { sight: "darkSeeing" }, items: [burning("Torch")] });
    const sight = () => gm.withToken("Dwarf", ({ sight }) => [sight.range, sight.visionMode]);
    expect(await sight()).toEqual([60, "darkvision"]);

    await addToScene(gm, "Region", {
      name: "Pit",
      shapes: [{ type: "rectangle", x: 800, y: 300, width: 400, height: 500 }],
      behaviors: [{ type: "lampbearer.lightLevel", system: { level: "void" } }],
    });
    await gm.dragToken("Dwarf", [9, 5]);
    expect(await gm.lightOf("Dwarf")).toMatchObject({ level: "void", modifiers: { attack: -4 } });
    expect([await gm.glowOf("Dwarf"), await sight()]).toEqual([{ bright: 0, dim: 0 }, [0, "basic"]]);

    await gm.run(() =>
      canvas.scene.regions.getName("Pit").behaviors.contents[0].update({ "system.level": "bright" }),
    );
    expect(await gm.lightOf("Dwarf")).toMatchObject({
      level: "bright",
      reason: "Illuminated: the light in this area (Bright)",
    });
    expect([await gm.glowOf("Dwarf"), await sight()]).toEqual([{ bright: 15, dim: 30 }, [60, "darkvision"]]);

    await addToScene(gm, "Token", {
      name: "Moth",
      x: 300,
      y: 1200,
      light: { dim: 10, darkness: { min: 0.5 } },
    });
    const mothAt = async (darknessLevel) => {
      await gm.run((environment) => canvas.scene.update({ environment }), { darknessLevel });
      return [(await gm.glowOf("Moth")).dim, (await gm.lightOf("Moth")).level];
    };
    expect([await mothAt(0), await mothAt(1)]).toEqual([
      [0, "pitch"],
      [10, "dim"],
    ]);

    if (table.generation < 14) return;
    const [upstairs] = await addToScene(gm, "Level", { name: "Upstairs" });
    await gm.place({ name: "Cook", at: [13, 5] });
    expect(await lightStatuses(gm, "Cook")).toEqual(["dim"]);
    await gm.withToken("Cook", (token, level) => token.update({ level }), upstairs._id);
    expect(await lightStatuses(gm, "Cook")).toEqual(["dark"]);
  },
);
