import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "../harness";
import { burning } from "../helpers/set-up";

test("a survey of the stored scene agrees with the table, or marks the row", async ({ table }, info) => {
  const gm = await table.join("gm");
  await gm.run(() => game.scenes.current.update({ tokenVision: true }));
  await gm.place(
    { name: "Ash", at: [3, 3], items: [burning("Lantern")] },
    { name: "Bryn", at: [4, 3] },
    { name: "Cade", at: [5, 3] },
    { name: "Dara", at: [30, 15], items: [burning("Torch")] },
  );
  await gm.withToken("Ash", ({ actor }) => game.system.api.setDown(actor.items.getName("Lantern")));
  const file = info.outputPath("scene.json");
  writeFileSync(file, JSON.stringify(await gm.run(() => game.scenes.current.toObject())));
  const command = ["release/bin/lampbearer.js", "survey", file, "--json"];
  const rows = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" }));

  const rowOf = (wanted) => rows.find(({ name }) => name === wanted);
  for (const name of ["Ash", "Bryn", "Cade", "Lantern"]) {
    const { level, status, reason } = await gm.lightOf(name);
    expect(rowOf(name)).toMatchObject({ level, status, reason });
  }
  expect([rowOf("Cade").status, rowOf("Lantern").unknown]).toEqual(["dim", ["clock"]]);
  expect(rowOf("Dara").unknown).toEqual(["actor"]);
});
