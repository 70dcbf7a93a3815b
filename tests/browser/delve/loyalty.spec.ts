import { expect, test, type Seat } from "../harness";
import { beginCombat, step } from "../helpers/clock";
import { advance, openPanel, reports, undo } from "../helpers/delve";
import { setLevel } from "../helpers/light";
import { burning, foe, setOptions, TURN } from "../helpers/set-up";

const linesOf = (seat: Seat) => reports(seat).locator("li p").allInnerTexts();
const deeds = async (seat: Seat) => (await linesOf(seat)).filter((line) => line.startsWith("Hob "));
const REST = 4;
const HOLDS = [1, 1];
const WANDERS_OFF = [6, 6, 1];

async function keepStill(gm: Seat): Promise<void> {
  const panel = await openPanel(gm);
  await panel.getByRole("button", { name: "Still" }).click();
  await expect(panel).toContainText("doused on purpose");
}

test("loyalty is first checked after a turn in the dark, and a deserter rolls no more", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place({
    name: "Hob",
    at: [5, 5],
    type: "hireling",
    items: [burning("Torch", { had: TURN }), "Candle"],
  });

  table.dice(REST, REST, ...WANDERS_OFF, REST, REST, REST, REST);
  await advance(gm, 1);
  expect(await deeds(gm), "the turn at whose very end the torch died").toEqual([]);
  const panel = await openPanel(gm);
  await expect(panel).toContainText("Its spares would last");
  for (let turn = 2; turn <= 6; turn++) await advance(gm, 1);
  const byTurns = await deeds(gm);
  expect(byTurns).toEqual([expect.stringContaining("Hob wanders off")]);
  await expect(panel, "he has taken his candle with him").not.toContainText("Its spares would last");

  for (let turn = 1; turn <= 6; turn++) await undo(gm);
  table.dice(...Array(6).fill(REST), ...WANDERS_OFF);
  await advance(gm, 6);
  expect(await deeds(gm), "one press of six").toEqual(byTurns);
});

test("light between two turns ends a stay in the dark", async ({ table }) => {
  const gm = await table.join("gm");
  await setOptions(gm, { madness: true });
  await gm.place({ name: "Ash", at: [5, 5], items: ["Torch"] });
  await setLevel(gm, "void");
  table.dice(REST, REST, 1, 1);
  await advance(gm, 2);
  await expect(reports(gm).last()).toContainText("needed 6 or less");

  await setLevel(gm, "normal");
  await setLevel(gm, "void");
  table.dice(REST, 1);
  await advance(gm, 1);
  await expect(reports(gm).last()).toContainText("needed 8 or less");

  await setLevel(gm, "pitch");
  for (const verb of ["light", "snuff"])
    await gm.withToken(
      "Ash",
      ({ actor }, verb) =>
        game.system.api[verb](actor.items.find(({ system }) => system.lit) ?? actor.items.contents[0]),
      verb,
    );
  await advance(gm, 1);
  await expect(
    reports(gm).last().locator("li"),
    "a torch, too: 10 minutes of pitch call for no check",
  ).toHaveCount(0);
});

test("lying low needs a lamp nearby, if only on the floor, and ends with its fuel", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.place(
    { name: "Hob", at: [3, 3], type: "hireling" },
    { name: "Ash", at: [4, 3], items: [burning("Lantern", { shuttered: true, had: 1.5 * TURN })] },
  );
  await gm.withToken(
    "Ash",
    async ({ actor }) => void (await game.system.api.setDown(actor.items.getName("Lantern"))),
  );
  await keepStill(gm);
  table.dice(REST, REST, REST, REST, ...HOLDS, ...WANDERS_OFF);
  await advance(gm, 4);
  expect(await deeds(gm), "checks in turns 3 and 4").toEqual([expect.stringContaining("Hob wanders off")]);

  await undo(gm);
  await gm.place({ name: "Odo", at: [28, 18], type: "hireling" });
  table.dice(REST, ...WANDERS_OFF);
  await advance(gm, 1);
  expect(await linesOf(gm)).toContainEqual(expect.stringContaining("Odo wanders off"));
  expect(await deeds(gm)).toEqual([]);
});

test("a long fight checks loyalty only for its whole turns in the dark", async ({ table }) => {
  const gm = await table.join("gm");
  await setOptions(gm, { roundSeconds: 240 });
  await gm.place(
    { name: "Hob", at: [3, 3], type: "hireling", items: [burning("Torch", { had: 30 })] },
    foe("Orc", [7, 3]),
  );
  await beginCombat(gm, "Hob", "Orc");
  await step(gm, "nextRound", { times: 6 });
  table.dice(REST, REST, REST, ...HOLDS, ...HOLDS, ...WANDERS_OFF);
  await step(gm, "delete");
  await expect(reports(gm).last()).toContainText("Hob");
  expect(table.diceLeft, "two checks in three turns").toEqual(WANDERS_OFF);
});
