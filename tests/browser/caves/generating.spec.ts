import { BOTH_GENERATIONS, expect, test } from "../harness";

const SEED = "<b>[[/r 1d6]]</b> @UUID[Actor.x]";

test(
  "a GM previews caves and creates a dark, walled scene with its journal",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    const generatorIsLoaded = () =>
      gm.run(() =>
        performance.getEntriesByType("resource").some(({ name }) => name.includes("chunks/draft")),
      );
    const directory = await gm.sidebar("scenes");
    expect(await generatorIsLoaded()).toBe(false);
    await directory.getByRole("button", { name: "Generate caves" }).click();

    const dialog = gm.page.locator("#lampbearer-caves");
    const playMap = dialog.getByRole("img", { name: "Map of the caves" });
    const picture = () =>
      playMap.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL("image/jpeg", 0.1));
    await expect(playMap).toBeVisible({ timeout: 30_000 });
    expect(await generatorIsLoaded()).toBe(true);
    const first = await picture();
    await dialog.getByRole("button", { name: "Another" }).click();
    await expect.poll(picture, { timeout: 30_000 }).not.toBe(first);

    await dialog.getByLabel("Size").fill("500");
    await expect(dialog).toContainText("Size must be a whole number from 48 to 208, not 500.");
    await dialog.getByLabel("Seed").fill(SEED);
    await dialog.getByLabel("Size").fill("48");
    await dialog.getByLabel("Show the section map").check();
    await expect(dialog.getByRole("img", { name: "Section map" })).toBeVisible({ timeout: 30_000 });
    const name = await dialog.locator(".lb-caves-preview h2").innerText();
    const truths = await dialog.locator("dd").allInnerTexts();
    expect(table.writes.filter(({ type }) => type === "Scene" || type === "JournalEntry")).toEqual([]);

    await dialog.getByRole("button", { name: "Create" }).click();
    await expect(dialog).toBeHidden({ timeout: 60_000 });
    await expect.poll(() => gm.run(() => canvas.ready && canvas.scene.name), { timeout: 30_000 }).toBe(name);

    const made = await gm.run(async () => {
      const { scene } = canvas;
      const data = scene.toObject();
      const journal = game.journal.get(data.journal);
      const page = new DOMParser().parseFromString(journal.pages.contents[0].text.content, "text/html");
      const widthOf = async (path) => (await createImageBitmap(await (await fetch(path)).blob())).width;
      return {
        ...data,
        pictures: [
          await widthOf((data.levels?.[0] ?? data).background.src),
          await widthOf(page.querySelector("img").getAttribute("src")),
        ],
        page: page.body.textContent,
        keyed: page.querySelectorAll("ol > li").length,
      };
    });
    expect(made).toMatchObject({
      active: false,
      tokenVision: true,
      environment: { darknessLevel: 1, globalLight: { enabled: false } },
      width: 4800,
      height: 3600,
      pictures: [3360, 1200],
    });
    for (const text of [...truths, SEED, "to the entrance", "downstream to the edge of the map"])
      expect(made.page).toContain(text);
    expect(made.notes.map(({ text }) => text).slice(0, 2)).toEqual(["Entrance", "Cave 1"]);
    expect(made.notes).toHaveLength(made.keyed + 1);
    expect(made.walls.every(({ light, sight }) => light === 20 && sight === 20)).toBe(true);
    expect(new Set(made.walls.map(({ move }) => move))).toEqual(new Set([0, 20]));

    const again = await gm.run(async (seed) => {
      const scene = await game.system.api.generateCaves({ seed, size: 48 });
      return { name: scene.name, walls: scene.walls.map(({ c }) => c) };
    }, SEED);
    expect(again).toEqual({ name, walls: made.walls.map(({ c }) => c) });
  },
);

test("caves that are refused or fail leave no scene and no journal", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const failureOf = (seat, size = 48) =>
    seat.run(
      (size) => game.system.api.generateCaves({ seed: "", size }).catch(({ message }) => message),
      size,
    );
  const counts = () => gm.run(() => [game.scenes.size, game.journal.size]);
  const before = await counts();

  await expect(player.page.locator(".lb-open-caves")).toHaveCount(0);
  expect(await failureOf(player)).toBe("Only a GM can do that.");
  expect(await failureOf(gm, 47)).toBe("Size must be a whole number from 48 to 208, not 47.");

  await gm.run(() => void Hooks.once("preCreateScene", () => false));
  expect(await failureOf(gm)).toContain("refused the new caves");
  expect(table.writes.filter(({ type }) => type === "JournalEntry").map(({ action }) => action)).toEqual([
    "create",
    "delete",
  ]);

  await gm.run(() => {
    foundry.applications.apps.FilePicker.implementation.upload = async () => false;
  });
  expect(await failureOf(gm)).toContain("The map could not be saved in worlds/");
  expect(await counts()).toEqual(before);
});
