import { expect, test } from "../harness";
import { openPanel } from "../helpers/delve";
import { burning } from "../helpers/set-up";

test("at 1024×700 the panel shows seven lamps and every control, with names on hover", async ({ table }) => {
  const gm = await table.join("gm", { viewport: { width: 1024, height: 700 } });
  const names = ["Ash", "Bryn", "Cade", "Dara", "Edda", "Finn", "Sister Ide"];
  await gm.place(
    ...names.map((name, index) => ({
      name,
      at: [3 + 2 * index, 5],
      items: [burning(index % 2 ? "Lantern" : "Torch")],
    })),
    { name: "Straggler", at: [30, 15] },
  );
  const panel = await openPanel(gm);
  const lamps = panel.locator(".lb-delve-light");
  await expect(lamps).toHaveCount(7);
  for (const part of [...(await lamps.all()), ...(await panel.getByRole("button").all())])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await lamps.first().locator(".lb-delve-places").first().hover();
  await expect(gm.tooltip).toContainText("Ash");
});
