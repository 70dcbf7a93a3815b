import { expect, test } from "../harness";
import { violationsIn } from "../helpers/axe";
import { openPrepareScene } from "../helpers/light";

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
  await window.getByRole("button", { name: "Turn global light on" }).click();
  await expect(findings).toHaveCount(0);
  expect(await gm.lightOf("Ash")).toMatchObject({ level: "bright", modifiers: { attack: 0 } });
  await window.getByLabel("Sunlight").check();
  await expect.poll(async () => (await gm.lightOf("Ash")).modifiers.attack).toBe(-2);

  await window.getByLabel("Ambient level").selectOption("");
  await expect.poll(async () => (await gm.lightOf("Ash")).level).toBe("dim");
});
