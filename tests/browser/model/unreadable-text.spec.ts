import { expect, test } from "../harness";

test("unreadable damage is refused from a macro, and kept in the description if a world already holds it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.place({
    name: "Ash",
    at: [5, 5],
    items: [{ name: "Club", type: "weapon", system: { damage: "1d8" } }],
  });
  const club = () => gm.withToken("Ash", ({ actor }) => actor.items.getName("Club").system.toObject());

  for (const system of [{ damage: "1d8 cold" }, { damage: "1d8 cold", description: "<p>Icy</p>" }]) {
    const refusal = await gm.withToken(
      "Ash",
      ({ actor }, system) => actor.items.getName("Club").update({ system }).catch(String),
      system,
    );
    expect(refusal).toContain("must be dice");
  }
  expect(await club()).toMatchObject({ damage: "1d8", description: "" });

  table.world.actors[0].items[0].system.damage = "1d8 <cold>";
  await gm.reload();
  expect(await club()).toMatchObject({ damage: "", description: "<p>Damage: 1d8 &lt;cold&gt;</p>" });
});
