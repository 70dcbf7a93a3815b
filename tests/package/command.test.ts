import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bin, files, name, type, version } from "../../package.json";
import { DIST, ROOT } from "../../tools/build/paths";

const outside = mkdtempSync(join(tmpdir(), "lampbearer-"));
const run = (command: string) => execSync(command, { cwd: outside, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  // Packing the checkout itself would rebuild dist/ under the other tests.
  for (const path of files) cpSync(join(ROOT, path), join(outside, "built", path), { recursive: true });
  writeFileSync(join(outside, "built/package.json"), JSON.stringify({ name, version, type, bin, files }));
  writeFileSync(join(outside, "package.json"), "{}");
  run("npm pack ./built");
  run(`npm install --offline --no-audit ./${name}-${version}.tgz`);
});

afterAll(() => rmSync(outside, { recursive: true }));

test("the packed command installs the whole system", () => {
  mkdirSync(join(outside, "foundry/Data"), { recursive: true });
  run("npx --no lampbearer install foundry");
  const installed = join(outside, "foundry/Data/systems/lampbearer");
  expect(existsSync(join(installed, "system.json"))).toBe(true);
  expect(readdirSync(installed, { recursive: true })).toEqual(readdirSync(DIST, { recursive: true }));
});

test("the packed command surveys a scene", () => {
  const scene = {
    name: "Hall",
    width: 2000,
    height: 2000,
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    environment: { darknessLevel: 1, globalLight: { enabled: false } },
    walls: [],
    lights: [{ _id: "brazier000000000", x: 50, y: 50, config: { bright: 15, dim: 30 } }],
    tokens: [{ _id: "scout00000000000", name: "Scout", x: 500, y: 0 }],
  };
  writeFileSync(join(outside, "hall.json"), JSON.stringify(scene));
  expect(JSON.parse(run("npx --no -- lampbearer survey hall.json --json"))).toMatchObject([
    { name: "Scout", status: "dim" },
  ]);
});
