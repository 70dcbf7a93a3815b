import { BOTH_GENERATIONS, expect, test } from "../harness";
import { useHud } from "../helpers/lamps";
import { burning } from "../helpers/set-up";

test(
  "a follower's HUD still works once the token that they keep with has been linked",
  BOTH_GENERATIONS,
  async ({ table }) => {
    const gm = await table.join("gm", { canvas: true });
    await gm.place({ name: "Ash", at: [5, 3], items: [burning("Torch")] });
    await gm.place({ name: "Birch", at: [6, 3] });
    await gm.withToken("Ash", (token) => token.update({ actorLink: false }));
    await useHud(gm, "Birch", "Ash");
    expect(await gm.withToken("Birch", ({ actor }) => actor.system.with.holder)).toMatch(/^Scene\./);

    await gm.withToken("Ash", (token) => token.update({ actorLink: true }));
    await useHud(gm, "Birch", "Ash");
    expect(await gm.withToken("Birch", ({ actor }) => actor.system.with.holder)).toMatch(/^Actor\./);
  },
);
