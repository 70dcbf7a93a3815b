import { expect, test } from "../harness";
import { startCombat } from "../helpers/combat";
import { advance, openPanel, reports, undo } from "../helpers/delve";
import { statusesOf } from "../helpers/rolls";
import { burning, clockOf, setOptions } from "../helpers/set-up";

test("a fight rounds up to a turn, a hireling fails loyalty in the dark, and a reload changes nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await gm.place(
    { name: "Hob", at: [5, 5], type: "hireling", owner: "player1" },
    { name: "Ash", at: [25, 5], owner: "player1", items: [burning("Torch", { had: 300 })] },
    { name: "Rat", at: [6, 5], type: "monster" },
  );
  await startCombat(gm);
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
  const gm = await table.join("gm");
  await gm.place({ name: "Hob", at: [5, 5], type: "hireling", items: [burning("Torch", { had: 1200 })] });
  // Four exploration dice, then loyalty at the ends of turns 3 and 4, then what he does.
  table.dice(4, 4, 4, 4, 2, 2, 6, 5, 3);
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
  const gm = await table.join("gm");
  await setOptions(gm, { madness: true });
  await gm.place({ name: "Ash", at: [5, 5] });
  const conditions = () => statusesOf(gm, "Ash");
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
