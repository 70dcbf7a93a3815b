import { expect, test } from "./harness";
import { advance, openPanel, reports, undo } from "./helpers/delve";
import { startFight } from "./helpers/rolls";
import { burning, clockOf, NO_CANVAS, setOptions } from "./helpers/set-up";

test("a fight rounds up to a turn, a hireling fails loyalty in the dark, and a reload changes nothing", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1", NO_CANVAS);
  await gm.place(
    { name: "Hob", at: [5, 5], type: "hireling", owner: "player1", items: [burning("Torch", { had: 300 })] },
    { name: "Rat", at: [6, 5], type: "monster" },
  );
  await startFight(gm);
  const tracker = await gm.sidebar("combat");
  await tracker.getByRole("button", { name: "Next Round" }).click();
  await expect.poll(() => clockOf(gm)).toBe(60);
  table.dice(4, 3, 3, 2);
  await tracker.getByRole("button", { name: "End Combat" }).click();
  await gm.page.locator('.dialog [data-action="yes"]').click();

  const summary =
    /Turn 1\s+10 min underground.*burnt out.*Hob collapses.*rolled 6, needed 5 or less · −2\sDark/s;
  await expect(reports(player).last()).toContainText(summary);
  await table.settle();
  table.writes.splice(0);
  await gm.reload();
  await player.reload();
  await expect(reports(player).last()).toContainText(summary);
  await expect((await openPanel(player)).locator("h2")).toHaveText("Turn 1");
  expect(await clockOf(player)).toBe(600);
  expect(table.writes).toEqual([]);
});

test("several turns are each judged in their own light, and lying low spares hirelings", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  await gm.place({ name: "Hob", at: [5, 5], type: "hireling", items: [burning("Torch", { had: 1200 })] });
  // Four exploration dice, then loyalty at the ends of turns 2, 3 and 4, then what he does.
  table.dice(4, 4, 4, 4, 1, 1, 2, 2, 6, 5, 3);
  await advance(gm, 4);
  await expect(reports(gm).locator("li")).toHaveText([
    /burnt out/,
    /Hob gets lost.*rolled 11/s,
    /Hearing sharpens.*Hob/,
  ]);

  await undo(gm);
  await gm.withToken("Hob", ({ actor }) => game.system.api.snuff(actor.items.getName("Torch")));
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Still" }).click();
  await expect(panel).toContainText("doused on purpose");
  await advance(gm, 1);
  await expect(reports(gm)).toHaveCount(1);
  await expect(reports(gm).locator("li")).toHaveCount(0);
});

test("madness comes on by the turn, and Undo lifts only what it brought", async ({ table }) => {
  const gm = await table.join("gm", NO_CANVAS);
  await setOptions(gm, { madness: true });
  await gm.place({ name: "Ash", at: [5, 5] });
  const conditions = () => gm.withToken("Ash", ({ actor }) => [...actor.statuses].sort());
  table.dice(4, 4, 9, 4, 9);
  await advance(gm, 2);
  await expect(reports(gm).last()).toContainText(/keeps their wits.*needed 9 or less/s);
  await gm.withToken("Ash", ({ actor }) => actor.toggleStatusEffect("horrified", { active: true }));
  await advance(gm, 1);
  await expect(reports(gm).last()).toContainText(/hallucinating and horrified.*needed 8 or less/s);
  expect(await conditions()).toEqual(["hallucinating", "horrified"]);
  await undo(gm);
  expect(await conditions()).toEqual(["horrified"]);
});

test("moving blind: the ruler shows the pace, obstacles hurt, drift is the GM's secret and the map hides", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1");
  await gm.place({
    name: "Ash",
    at: [5, 5],
    owner: "player1",
    system: { movement: 30 },
    items: ["Torch", "Tinderbox"],
  });
  const colorAt = async (column: number) => {
    let color;
    await player.dragToken("Ash", [column, 5], async () => {
      color = await player.withToken("Ash", (token) => token.object.ruler.shown.color);
      await player.hover([5, 5]);
    });
    return color;
  };
  const [blue, amber, red] = [0x6fc3ff, 0xffc466, 0xff5544];
  expect([await colorAt(8), await colorAt(9), await colorAt(12)]).toEqual([blue, amber, red]);

  const seesMap = () => player.run(() => canvas.visibility.explored.visible);
  expect(await seesMap()).toBe(true);
  await setOptions(gm, { harsh: true, hideMapInDark: true });
  expect(await seesMap()).toBe(false);
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Rough ground" }).click();
  await expect(panel).toContainText("a sixth of full speed");
  expect([await colorAt(6), await colorAt(7)]).toEqual([blue, amber]);

  table.dice(7);
  await panel.getByRole("button", { name: "Check for an obstacle" }).click();
  await expect(reports(player).last()).toContainText(
    /Ash stumbles. The rough ground costs 1 hp.*needed 6 or less/s,
  );
  expect(await gm.withToken("Ash", ({ actor }) => actor.system.hp.value)).toBe(3);

  table.dice(4, 4, 4, 4, 8, 12);
  await advance(gm, 4);
  await expect(reports(gm).last()).toContainText("Drift: 60° right.");
  await panel.getByRole("button", { name: "Still" }).click();
  await expect(reports(gm).last(), "12, less 2 for one turn walked").toContainText("Drift: 90° right.");
  await expect(player.page.locator(".chat-log")).not.toContainText("Drift");

  await player.withToken("Ash", ({ actor }) => game.system.api.light(actor.items.getName("Torch")));
  expect(await seesMap()).toBe(true);
  expect([blue, amber, red]).not.toContain(await colorAt(8));
});

test("a thief's hearing sharpens unlit, and with a candle far enough ahead the thief is a scout", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_CANVAS);
  const player = await table.join("player1");
  await gm.place(
    { name: "Ash", at: [2, 5], items: [burning("Torch")] },
    {
      name: "Wren",
      at: [12, 5],
      owner: "player1",
      system: { sight: "dimTrained" },
      items: ["Candle", "Tinderbox"],
    },
  );
  const rollOf = async (skill: string) => {
    const sheet = await player.openSheet("Wren");
    await sheet.locator(`[data-kind="skill"][data-key="${skill}"]`).click();
    const terms = await player.page.locator(".lb-roll-terms").textContent();
    await player.closeWindows();
    return terms;
  };
  await advance(gm, 1);
  expect(await rollOf("listen")).not.toContain("Sharpened hearing");
  await advance(gm, 1);
  expect(await rollOf("listen")).toContain("Sharpened hearing");

  await player.withToken("Wren", ({ actor }) => game.system.api.light(actor.items.getName("Candle")));
  expect(await player.lightOf("Wren")).toMatchObject({ status: "dim", modifiers: { attack: 0 } });
  expect(await rollOf("stealth")).toContain("Scouting ahead");
  await player.dragToken("Wren", [11, 5]);
  expect(await rollOf("stealth"), "15 ft beyond the torch's light").not.toContain("Scouting ahead");
});
