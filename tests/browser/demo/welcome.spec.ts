import { BOTH_GENERATIONS, expect, test } from "../harness";
import { DUNGEON } from "../helpers/set-up";

test(
  "a new world welcomes its GM once, and the card brings in the demo without undoing play",
  BOTH_GENERATIONS,
  async ({ table }) => {
    table.world.settings["lampbearer.welcomed"] = false;
    const gm = await table.join("gm", { canvas: true });
    const player = await table.join("player1");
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
  },
);
