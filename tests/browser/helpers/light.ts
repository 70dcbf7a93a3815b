import { expect, type Seat, type Table } from "../harness";

/** Checks on every client that these tokens have these statuses: `{ dim: ["Hob"] }`. */
export async function expectStatuses(table: Table, expected: Record<string, string[]>) {
  const wanted = Object.entries(expected).flatMap(([status, names]) => names.map((name) => [name, status]));
  for (const seat of table.seats) {
    const found = await seat.page.evaluate(
      (names) =>
        names.map((name) => [name, game.system.api.lightOf(canvas.scene.tokens.getName(name)).status]),
      wanted.map(([name]) => name),
    );
    expect(Object.fromEntries(found), seat.name).toEqual(Object.fromEntries(wanted));
  }
}

/** Hovers a token, and gives the label that explains its light. */
export async function reasonOf(seat: Seat, name: string) {
  await seat.hover(name);
  return seat.page.locator("body > .lb-reason");
}

export const setLevel = (gm: Seat, level: string) =>
  gm.run((level) => game.scenes.current.update({ "flags.lampbearer.level": level }), level);

export async function openPrepareScene({ page }: Seat) {
  await page.locator('#scene-controls [data-control="lighting"]').click();
  await page.locator('[data-tool="prepareScene"]').click();
  return page.locator("#lampbearer-prepare");
}

export const lightStatuses = (seat: Seat, ...names) =>
  seat.run(
    (all) => all.map((name) => game.system.api.lightOf(game.scenes.current.tokens.getName(name)).status),
    names,
  );
export const addToScene = (gm: Seat, type, ...data) =>
  gm.run(([name, list]) => game.scenes.current.createEmbeddedDocuments(name, list), [type, data]);
export const turnOnVision = (gm: Seat) => gm.run(() => game.scenes.current.update({ tokenVision: true }));

/** Read from the badge's pixels, without colour: how much of its disc is filled, and whether it has corners. */
export const badgeOf = (seat: Seat, name) =>
  seat.withToken(name, ({ object }) => {
    const badge = object.getChildByName("lampbearer.badge");
    if (!badge?.visible) return "none";
    const picture = canvas.app.renderer.extract.canvas(badge.clone());
    const at = (x, y) =>
      picture.getContext("2d").getImageData(picture.width * x, picture.height * y, 1, 1).data;
    const halves = [at(0.38, 0.5), at(0.62, 0.5)].filter(([red]) => red > 128).length;
    return ["empty", "half", "full"][halves] + (at(0.05, 0.05)[3] > 0 ? ", framed" : "");
  });
