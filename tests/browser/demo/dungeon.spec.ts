import { expect, test } from "../harness";
import { openPrepareScene } from "../helpers/light";

test.describe("in the demo dungeon", () => {
  test.use({ world: "demo" });

  test("the demo needs no preparing, and has every kind of light and darkness", async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    await openPrepareScene(gm);
    await expect(gm.page.locator(".lb-prepare-ready")).toBeVisible();

    const statuses = await gm.run(() =>
      canvas.scene.tokens
        .filter((token) => token.actor.hasPlayerOwner)
        .map((token) => `${token.name} ${game.system.api.lightOf(token).status}`),
    );
    expect(statuses).toEqual([
      ...["Pip", "Brannoch", "Wren", "Oriel", "Sister Ide"].map((name) => `${name} illuminated`),
      ...["Tamsin", "Hob"].map((name) => `${name} dim`),
    ]);

    const levelAt = async (name, [column, row]) => {
      await gm.withToken(name, (token, place) => token.update(place), { x: column * 100, y: row * 100 });
      return (await gm.lightOf(name)).level;
    };
    // The campfire, the fungus and the continual light outlast the party's own lamps.
    await gm.run(() => game.time.advance(24 * 3600));
    expect(await levelAt("Hob", [8, 21])).toBe("normal");
    expect(await levelAt("Hob", [19, 24])).toBe("dim");
    expect(await levelAt("Hob", [39, 15])).toBe("normal");
    expect(await levelAt("Hob", [36, 14])).toBe("pitch");
    expect(await levelAt("Hob", [30, 12])).toBe("void");
    expect((await gm.lightOf("The Snuffer")).status).toBe("illuminated");
    expect((await gm.lightOf("Ghoul")).modifiers.attack).toBe(-4);
  });
});
