import { expect, type Seat, test } from "./harness";
import { burning } from "./helpers/set-up";

const statuses = (seat: Seat, ...names) =>
  seat.run(
    (all) => all.map((name) => game.system.api.lightOf(game.scenes.current.tokens.getName(name)).status),
    names,
  );
const add = (gm: Seat, type, ...data) =>
  gm.run(([name, list]) => game.scenes.current.createEmbeddedDocuments(name, list), [type, data]);
const dungeon = (gm: Seat) => gm.run(() => game.scenes.current.update({ tokenVision: true }));

/** Read from the badge's pixels, without colour: how much of its disc is filled, and whether it has corners. */
const badgeOf = (seat: Seat, name) =>
  seat.withToken(name, ({ object }) => {
    const badge = object.getChildByName("lampbearer.badge");
    if (!badge?.visible) return "none";
    const picture = canvas.app.renderer.extract.canvas(badge.clone());
    const at = (x, y) =>
      picture.getContext("2d").getImageData(picture.width * x, picture.height * y, 1, 1).data;
    const halves = [at(0.38, 0.5), at(0.62, 0.5)].filter(([red]) => red > 128).length;
    return ["empty", "half", "full"][halves] + (at(0.05, 0.05)[3] > 0 ? ", framed" : "");
  });

test("U1, U3, U4, U6: a player's client follows lights, doors and moves with no GM and no write", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: false });
  await dungeon(gm);
  await add(gm, "AmbientLight", { x: 250, y: 550, config: { bright: 15, dim: 30 } });
  const [door] = await add(gm, "Wall", { c: [600, 500, 600, 600], door: 1, ds: 1 });
  const party = ["Near", "Middle", "Far"];
  await gm.place(...party.map((name, index) => ({ name, at: [4 + 3 * index, 5], owner: "player1" })));
  await add(gm, "Token", { name: "Marker", x: 300, y: 700 });
  expect(await statuses(gm, ...party, "Marker")).toEqual(["illuminated", "dim", "dark", "illuminated"]);
  await gm.leave();

  const player = await table.join("player1");
  const badges = async () => [
    await badgeOf(player, "Near"),
    await badgeOf(player, "Middle"),
    await badgeOf(player, "Far"),
  ];
  expect(await badges()).toEqual(["full", "half", "empty"]);
  expect((await player.lightOf("Middle")).modifiers).toEqual({ attack: -2, armorClass: -2, save: -2 });

  await player.page.locator(`.door-control[data-wall-id="${door._id}"]`).click();
  await table.settle();
  expect(await badges()).toEqual(["full", "empty", "empty"]);

  const writes = table.writes.length;
  const midStride = await player.withToken("Near", async (token) => {
    await token.update({ x: 1500 });
    return { lagging: token.x !== 1500, ...game.system.api.lightOf(token) };
  });
  expect(midStride).toMatchObject({ lagging: true, status: "dark", modifiers: { attack: -4 } });
  await player.dragToken("Far", [3, 3]);
  expect(table.writes.length - writes).toBe(2);

  await player.reload();
  expect(await badges()).toEqual(["empty", "empty", "full"]);
});

test("U5, U6, U7: lamps glow and burn down on every client, whatever scene it views", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await dungeon(gm);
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
});

test("the reason on hover tells each user only what they may know, and the GM can pin a status", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await dungeon(gm);
  await gm.place(
    { name: "<b>Ash</b>", at: [5, 5], owner: "player1", items: [burning("Lantern")] },
    { name: "Lurker", at: [5, 6], token: { hidden: true } },
    { name: "Spy", at: [6, 5], token: { disposition: 0 } },
    { name: "Porter", at: [8, 5], owner: "player1" },
    { name: "Secret", at: [5, 9], from: "Goblin", token: { disposition: -2 } },
  );
  await gm.withToken("Spy", (token) =>
    token.actor.update({ "system.with.holder": game.actors.getName("<b>Ash</b>").uuid }),
  );
  const reasonOver = async (seat: Seat, name) => (await seat.hover(name), seat.page.locator(".lb-reason"));

  const taken = "Dim: the lantern's two bright places are taken";
  await expect(await reasonOver(gm, "Porter")).toHaveText(`${taken} (<b>Ash</b>, Spy)`);
  await expect(await reasonOver(player, "Porter")).toHaveText(`${taken} (<b>Ash</b>, someone)`);
  await expect(await reasonOver(player, "Spy")).toHaveText("Illuminated");
  await expect(await reasonOver(player, "Secret")).toBeHidden();
  expect([await badgeOf(player, "Secret"), await badgeOf(gm, "Secret")]).toEqual(["none", "full"]);

  const label = await reasonOver(player, "Porter");
  await (await gm.openHud("Porter")).getByRole("button", { name: "Pin status" }).click();
  await gm.page.getByRole("button", { name: /Dark$/ }).click();
  await expect(label).toHaveText("Dark: pinned by the GM");
  expect(await badgeOf(player, "Porter")).toBe("empty, framed");
  expect(await player.lightOf("Porter")).toMatchObject({ exposure: "illuminated", modifiers: { save: -4 } });
  await gm.page.getByRole("button", { name: "Unpin (Dark)" }).click();
  await expect(label).toContainText(taken);

  await gm.withToken("Spy", (token) => token.actor.toggleStatusEffect("dead", { active: true }));
  await expect(label).toHaveText("Illuminated: lit by <b>Ash</b>'s lantern");
  await expect((await player.openHud("Porter")).getByRole("button", { name: "Pin status" })).toHaveCount(0);
  await gm.withToken("Porter", (token) => token.delete());
  await expect(label).toHaveCount(0);
});

test("a Light level region sets the level, and the void defeats lamps and dark sight", async ({ table }) => {
  const gm = await table.join("gm");
  await dungeon(gm);
  await gm.place({ name: "Dwarf", at: [3, 5], system: { sight: "darkSeeing" }, items: [burning("Torch")] });
  const sight = () => gm.withToken("Dwarf", ({ sight }) => [sight.range, sight.visionMode]);
  expect(await sight()).toEqual([60, "darkvision"]);

  await add(gm, "Region", {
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

  await add(gm, "Token", { name: "Moth", x: 300, y: 1200, light: { dim: 10, darkness: { min: 0.5 } } });
  const mothAt = async (darknessLevel) => {
    await gm.run((environment) => canvas.scene.update({ environment }), { darknessLevel });
    return [(await gm.glowOf("Moth")).dim, (await gm.lightOf("Moth")).level];
  };
  expect([await mothAt(0), await mothAt(1)]).toEqual([
    [0, "pitch"],
    [10, "dim"],
  ]);

  if (table.generation < 14) return;
  const [upstairs] = await add(gm, "Level", { name: "Upstairs" });
  await gm.place({ name: "Cook", at: [13, 5] });
  expect(await statuses(gm, "Cook")).toEqual(["dim"]);
  await gm.withToken("Cook", (token, level) => token.update({ level }), upstairs._id);
  expect(await statuses(gm, "Cook")).toEqual(["dark"]);
});
