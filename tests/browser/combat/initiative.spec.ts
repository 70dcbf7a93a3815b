import { BOTH_GENERATIONS, expect, test } from "../harness";
import {
  enlist,
  expectTracker,
  header,
  joinAtTracker,
  press,
  row,
  tracker,
  TWO_LAMPS_AND_FOES,
} from "../helpers/combat";
import { burning, foe, setOptions } from "../helpers/set-up";

test(
  "with a die for each lamp, Foundry's own initiative controls change a group's die",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await joinAtTracker(table, "gm");
    await setOptions(gm, { initiative: "lamp" });
    await gm.place(...TWO_LAMPS_AND_FOES);
    await gm.withToken("Cultist", (token) =>
      token.actor.items.getName("Candle").update({ "system.brightness": 0.5 }),
    );
    await enlist(gm);
    const order = (...groups) => {
      const members = { Hilde: "Hilde Alda Bram", Hob: "Hob Cora Dunn", Cultist: "Cultist Acolyte" };
      return `${groups.map((group) => `[${group.replace("*", "")}] ${group[0] === "*" ? "*" : ""}${members[/\w+/.exec(group)[0]]}`).join(" ")} [In the dark] Edda`;
    };
    const fromMenu = async (name, entry) => {
      await row(gm, name).locator(".name").click({ button: "right" });
      await gm.page.locator(".context-item", { hasText: entry }).click();
    };

    table.dice(4);
    await press(table, gm, "Roll NPCs");
    await expectTracker(gm, order("Cultist 4", "Hilde –", "Hob –"));
    table.dice(6, 2);
    await press(table, gm, "Begin Combat");
    await expectTracker(gm, order("*Hilde 6", "Cultist 4", "Hob 2"));

    table.dice(1);
    await fromMenu("Alda", "Reroll Initiative");
    await expectTracker(gm, order("*Cultist 4", "Hob 2", "Hilde 1"));
    await header(gm, "Hob").getByRole("spinbutton").fill("4");
    await gm.page.keyboard.press("Enter");
    await expectTracker(gm, order("*Hob 4", "Cultist 4", "Hilde 1"));
    await gm.run(() => game.combat.setInitiative(game.combat.combatants.getName("Bram").id, 5));
    await expectTracker(gm, order("*Hilde 5", "Hob 4", "Cultist 4"));
    await fromMenu("Cora", "Clear Initiative");
    await expectTracker(gm, order("*Hilde 5", "Hob –", "Cultist 4"));

    await test.step("a group that has begun stays first, whatever it rolls", async () => {
      await press(table, gm, "Next Turn");
      await press(table, gm, "Reset Initiative");
      table.dice(1, 2, 3);
      await press(table, gm, "Roll All");
      await expectTracker(gm, order("Hilde 1", "Cultist 3", "Hob 2").replace("Alda", "*Alda"));
      table.dice(6);
      await header(gm, "Hob").getByRole("button", { name: "Roll this die again" }).click();
      await expectTracker(gm, order("Hilde 1", "Hob 6", "Cultist 3").replace("Alda", "*Alda"));
      await press(table, gm, "Roll All");
      expect(await gm.notifications()).toEqual([expect.stringContaining("no die left to roll")]);
    });
  },
);

test("the only lit side does not roll, every turn burns fuel, and daylight is a d6 a side", async ({
  table,
}) => {
  const gm = await joinAtTracker(table, "gm");
  const rats = Array.from({ length: 11 }, (_, index) =>
    foe(`Rat ${index + 1}`, [2 + (index % 4), 5 + Math.floor(index / 4)]),
  );
  const marked = "<b>Alda</b>";
  await gm.place(
    { name: "Hilde", at: [3, 4], items: [burning("Torch"), "Lantern"] },
    { name: marked, at: [4, 4] },
    ...rats,
  );
  await gm.withToken("Hilde", (token) => game.system.api.setDown(token.actor.items.getName("Lantern")));
  await enlist(gm);
  await press(table, gm, "Begin Combat");
  const ratNames = rats.map(({ name }) => name).join(" ");
  await expectTracker(gm, `[Hilde] *Hilde ${marked} [In the dark] ${ratNames}`);
  await expect(tracker(gm)).toContainText("Only one side has light");
  await expect(gm.page.locator(".lb-initiative-card")).toHaveCount(0);

  const fuel = async () => (await gm.lampsOf("Hilde"))[0].secondsLeft;
  const shares = [];
  for (let left = await fuel(); shares.length < 13; left -= shares.at(-1)) {
    await press(table, gm, "Next Turn");
    shares.push(left - (await fuel()));
  }
  expect(new Set(shares)).toEqual(new Set([4, 5]));
  expect(await fuel()).toBe(3540);
  await expect(header(gm, "Hilde")).toContainText("5 turns 9 min");
  await press(table, gm, "Previous Turn");
  expect(await fuel()).toBe(3540 + shares.at(-1));

  await gm.withToken("Hilde", (token) => game.system.api.snuff(token.actor.items.getName("Torch")));
  await gm.run(() => game.scenes.current.update({ "flags.lampbearer.level": "normal" }));
  table.dice(3, 3, 2, 5);
  await press(table, gm, "Next Round", 2);
  await expect(gm.chat.last()).toContainText("Tied, then rolled 5");
  await expectTracker(gm, `[Foes 3] *${ratNames} [The party 3] ${marked} Hilde`);
});
