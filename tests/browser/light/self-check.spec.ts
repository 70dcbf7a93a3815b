import { BOTH_GENERATIONS, expect, test, type Seat } from "../harness";
import { violationsIn } from "../helpers/axe";
import { openPrepareScene } from "../helpers/light";

async function runSelfCheck(gm: Seat) {
  await gm.sidebar("settings");
  await gm.page.getByRole("button", { name: "Open the self-check" }).click();
  const window = gm.page.locator("#lampbearer-self-check");
  await window.getByRole("button", { name: "Run the check" }).click();
  return window;
}

test.describe("on the demo dungeon", () => {
  test.use({ world: "demo" });

  test(
    "Prepare scene finds nothing, and the self-check agrees with the canvas until that is wrong",
    BOTH_GENERATIONS,
    async ({ table }) => {
      const gm = await table.join("gm", { canvas: true });
      await gm.closeWindows();
      await expect(await openPrepareScene(gm)).toContainText("Nothing here will surprise you.");
      await gm.closeWindows();

      const writes = table.writes.length;
      const marks = () => gm.run(() => Boolean(canvas.controls.getChildByName("lampbearer.marks")));
      const window = await runSelfCheck(gm);
      await expect(window.getByRole("status")).toHaveText(/agree at all \d{3,} points/);
      await expect(window.getByLabel("Report")).not.toHaveValue(/Failed/);
      expect(await marks()).toBe(false);

      await gm.run(() => canvas.effects.lightSources.clear());
      await window.getByRole("button", { name: "Run the check" }).click();
      await expect(window.getByRole("status")).toHaveText(/disagree at \d+ of/);
      expect(await marks()).toBe(true);
      expect(await violationsIn(gm, "#lampbearer-self-check")).toEqual([]);
      await window.getByRole("button", { name: "Copy the report" }).click();
      await expect
        .poll(() => gm.run(() => navigator.clipboard.readText()))
        .toMatch(/Lampbearer: Dim\. Canvas: Dark\./);

      await gm.closeWindows();
      expect([await marks(), table.writes.length]).toEqual([false, writes]);
    },
  );
});

test(
  "the self-check answers every open question that the world can show",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    await gm.place({ name: "Ash", at: [5, 5], owner: "player1", token: { width: 2 } });
    await gm.withToken("Ash", async (token) => {
      const add = (type, ...data) => token.parent.createEmbeddedDocuments(type, data);
      const shade = (modifier) => ({
        name: "Shade",
        shapes: [{ type: "rectangle", x: 0, y: 0, width: 900, height: 900 }],
        behaviors: [{ type: "adjustDarknessLevel", system: { mode: 0, modifier } }],
      });
      await add("AmbientLight", { x: 900, y: 900, rotation: 30, config: { dim: 30, angle: 90 } });
      await add("Wall", { c: [3000, 0, 3000, 100], light: 30, threshold: { light: 10, attenuation: true } });
      await add("Region", shade(0.2), shade(0.7));
      await token.actor.toggleStatusEffect("dazed", { active: true });
      const combat = await Combat.create({ scene: token.parent.id });
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId },
      ]);
    });
    const report = (await runSelfCheck(gm)).getByLabel("Report");
    await expect(report).toHaveValue(
      /agree at all[^]*Lampbearer: 50\. Canvas: 50\.[^]*Lampbearer: 0\.2\. Canvas: 0\.2\./,
    );
    await expect(report).toHaveValue(/The turn: yes\. The fight's flags: no\.[^]*Icons drawn: 1\./);
    await expect(report).not.toHaveValue(/Not checked|Failed|Ash/);
  },
);
