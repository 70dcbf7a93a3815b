import { expect, test } from "./harness";

const DUNGEON = "The Wickwardens' Undercroft";

test("a new world welcomes its GM once, and the card brings in the demo without undoing play", async ({
  table,
}) => {
  table.world.settings["lampbearer.welcomed"] = false;
  const gm = await table.join("gm");
  const player = await table.join("player1", { canvas: false });
  await expect(gm.chat).toHaveText([/Welcome to Lampbearer/]);
  await expect(player.chat).toHaveCount(0);

  await gm.chat.getByRole("button", { name: "Rules" }).click();
  await expect(gm.page.getByRole("heading", { name: "Light is initiative" })).toBeVisible();
  await gm.closeWindows();

  const open = gm.chat.getByRole("button", { name: "Open the demo dungeon" });
  await open.dblclick();
  await expect(gm.page.getByText("Every street lamp in Tallowgate")).toBeVisible();
  expect(await gm.run(() => canvas.scene.name)).toBe(DUNGEON);
  await expect
    .poll(() => gm.run(() => (canvas.scene.levels?.contents[0] ?? canvas.scene).background.src))
    .toBe("systems/lampbearer/maps/undercroft.svg");
  const unlinked = await gm.run(() => [
    ...canvas.scene.tokens.filter((token) => !token.actor),
    ...canvas.scene.notes.filter((note) => !game.journal.get(note.entryId)?.pages.has(note.pageId)),
  ]);
  expect(unlinked).toEqual([]);

  await gm.run(() => game.time.advance(600));
  await gm.withToken("Brannoch", (token) => token.actor.update({ "system.hp.value": 1 }));
  await gm.withToken("Wren", (token) => token.delete());
  await gm.run(() => game.actors.getName("Ghoul").delete());
  await gm.reload();
  await open.click();
  await expect(gm.page.getByText("Every street lamp in Tallowgate")).toBeVisible();
  expect(await gm.withToken("Brannoch", (token) => token.actor.system.hp.value)).toBe(1);
  expect(await gm.lampsOf("Pip")).toContainEqual({ name: "Torch", burning: true, secondsLeft: 3000 });
  expect(
    await gm.run(() => [canvas.scene.tokens.getName("Wren"), game.actors.getName("Ghoul").name]),
  ).toEqual([null, "Ghoul"]);
  expect(await gm.run(() => game.scenes.map(({ name }) => name))).toEqual(["Empty floor", DUNGEON]);
  await expect(gm.chat).toHaveCount(1);

  const refusal = await player.run(() => game.system.api.importDemo().catch((error) => error.message));
  expect(refusal).toBe("Only a GM can do that.");
});

test.describe(() => {
  test.use({ world: "demo" });

  test("the demo needs no preparing, and has every kind of light and darkness", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.page.locator('[data-control="lighting"]').click();
    await gm.page.locator('[data-tool="prepareScene"]').click();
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
