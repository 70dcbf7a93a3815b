import { BOTH_GENERATIONS, expect, test } from "../harness";
import { ASH, RAT } from "./cast";

test(
  "the stand-in shares moves, doors, light, dice and turns between clients",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const [gm, player] = [
      await table.join("gm", { canvas: true }),
      await table.join("player1", { canvas: true }),
    ];
    await gm.place(ASH, RAT);
    await player.dragToken("Ash", [6, 7]);
    expect(await gm.withToken("Ash", ({ x, y }) => [x, y])).toEqual([600, 700]);

    await gm.run(async () => {
      await canvas.scene.createEmbeddedDocuments("AmbientLight", [
        { x: 750, y: 550, config: { bright: 10, dim: 20 } },
      ]);
      await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [800, 300, 800, 800], door: 1 }]);
    });
    const ratIsLit = () =>
      gm.withToken("Rat", (token) => canvas.effects.testInsideLight(token.getCenterPoint()));
    expect(await ratIsLit()).toBe(false);
    await player.page.locator(".door-control").click();
    await expect.poll(ratIsLit).toBe(true);

    await player.target("Rat");
    expect(await player.run(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Rat"]);

    table.dice(3, 4);
    await player.page.locator("#chat-message").fill("/r (2d6 + 1) * 10");
    await player.page.keyboard.press("Enter");
    await expect(gm.chat.locator(".dice-total")).toHaveText("80");

    await gm.select("Ash", "Rat");
    await (await gm.openHud("Ash")).getByLabel("Toggle Combat").click();
    const tracker = await gm.sidebar("combat");
    await tracker.getByText("Begin Combat").click();
    await table.settle();
    await tracker.getByLabel("Next Round").click();
    await expect((await player.sidebar("combat")).locator(".encounter-title")).toHaveText("Round 2");
  },
);

test(
  "the stand-in keeps an unlinked token's changes apart from its actor's, across a reload",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm");
    await gm.place({
      ...RAT,
      items: [
        { name: "Tail", type: "gear" },
        { name: "Fleas", type: "gear" },
      ],
    });
    await gm.withToken("Rat", async ({ actor, baseActor }) => {
      await actor.update({ name: "Big rat" });
      await actor.items.getName("Tail").delete();
      await actor.createEmbeddedDocuments("Item", [{ name: "Cheese", type: "gear" }]);
      await baseActor.items.getName("Fleas").update({ name: "Lice" });
    });
    const names = () =>
      gm.withToken("Big rat", ({ actor, baseActor }) =>
        [actor, baseActor].map((one) => [one.name, ...one.items.map(({ name }) => name)]),
      );
    const expected = [
      ["Big rat", "Lice", "Cheese"],
      ["Rat", "Tail", "Lice"],
    ];
    expect(await names()).toEqual(expected);
    await gm.reload();
    expect(await names()).toEqual(expected);
  },
);
