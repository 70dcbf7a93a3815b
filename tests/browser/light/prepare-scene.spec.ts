import { expect, test } from "../harness";
import { violationsIn } from "../helpers/axe";
import { addToScene, openPrepareScene } from "../helpers/light";

test("Prepare scene finds each surprise, fixes it with a click, and sets the ambient level", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  await gm.run(() =>
    canvas.scene.update({
      "grid.units": "<cubits>",
      environment: { darknessLevel: 0, globalLight: { enabled: true } },
    }),
  );
  await gm.place(
    {
      name: "Ash",
      at: [5, 5],
      system: { weakness: "sunShy" },
      token: { actorLink: false, disposition: -1, sight: { enabled: false } },
    },
    { name: "Goblin", at: [7, 5], from: "Goblin" },
  );
  const window = await openPrepareScene(gm);
  const findings = window.locator(".lb-finding");
  await expect(findings).toHaveCount(6);
  await expect(window).toContainText("<cubits>");
  await expect(window).not.toContainText("Goblin");
  expect(await violationsIn(gm, "#lampbearer-prepare")).toEqual([]);
  for (let left = 5; left >= 0; left--) {
    await findings.first().getByRole("button").first().click();
    await expect(findings).toHaveCount(left);
  }
  await expect(window).toContainText("Nothing here will surprise you.");
  expect((await gm.lightOf("Ash")).level).toBe("pitch");
  expect(
    await gm.withToken("Ash", (token) => [token.actorLink, token.disposition, token.sight.enabled]),
  ).toEqual([true, 1, true]);

  await window.getByLabel("Ambient level").selectOption("bright");
  await window.getByRole("button", { name: "Draw it in full light" }).click();
  await expect(findings).toHaveCount(0);
  expect(await gm.lightOf("Ash")).toMatchObject({ level: "bright", modifiers: { attack: 0 } });
  await window.getByLabel("Sunlight").check();
  await expect.poll(async () => (await gm.lightOf("Ash")).modifiers.attack).toBe(-2);

  await window.getByLabel("Ambient level").selectOption("");
  await expect.poll(async () => (await gm.lightOf("Ash")).level).toBe("normal");
});

test("Prepare scene says when the picture and the level disagree, and one click settles it", async ({
  table,
}) => {
  const gm = await table.join("gm", { canvas: true });
  const window = await openPrepareScene(gm);
  const findings = window.locator(".lb-finding");
  for (const [level, darknessLevel, enabled, title] of [
    ["normal", 1, true, "Illuminated by the rules, dim on screen"],
    ["dim", 0, true, "Dim by the rules, daylight on screen"],
    ["dim", 0, false, "Lit by the rules, dark on screen"],
    ["pitch", 0, false, "It looks lit, but is dark"],
  ]) {
    await gm.run((data) => canvas.scene.update(data), {
      tokenVision: true,
      environment: { darknessLevel, globalLight: { enabled } },
      "flags.lampbearer.level": level,
    });
    await expect(findings.locator("h3")).toHaveText([title]);
    await findings.getByRole("button").click();
    await expect(findings).toHaveCount(0);
    await expect(window.getByLabel("Ambient level")).toHaveValue(level);
  }

  await addToScene(gm, "Region", {
    name: "Sunbeam",
    shapes: [{ type: "rectangle", x: 800, y: 300, width: 400, height: 500 }],
    behaviors: [{ type: "lampbearer.lightLevel", system: { level: "normal" } }],
  });
  await expect(findings).toContainText("Sunbeam: the light here differs");
  await addToScene(gm, "AmbientLight", { x: 900, y: 400, config: { bright: 10 } });
  await expect(findings).toHaveCount(0);
});
