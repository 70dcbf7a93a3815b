import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../../src/cli/command-error";
import { readScene } from "../../src/cli/read-scene";
import type { SceneFile } from "../../src/cli/scene-schema";
import { generatedDungeon } from "./dungeon";
import { benchEngine, worstOf, type SceneResult } from "./engine";
import type { Timing } from "./in-browser";
import { REAL_SCENES } from "./real-scenes";
import { LAMPS, TOKENS } from "./workload";

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(2)) : value;

function scenesFor(paths: readonly string[]): SceneFile[] {
  if (paths.length > 0) return paths.map(readScene);
  const names = existsSync(REAL_SCENES)
    ? readdirSync(REAL_SCENES).filter((name) => name.endsWith(".json"))
    : [];
  if (names.length > 0) return names.map((name) => readScene(join(REAL_SCENES, name)));
  return [7, 14, 25].map(generatedDungeon);
}

function printTable(rows: [string, object][]): void {
  console.table(JSON.parse(JSON.stringify(Object.fromEntries(rows), rounded)));
}

function printEngine(scenes: readonly SceneResult[]): void {
  console.log(`\nMedian microseconds, for ${TOKENS} tokens with ${LAMPS} lamps:`);
  printTable(scenes.map(({ name, walls, microseconds }) => [name, { walls, ...microseconds }]));
  console.log("\nRatios (the targets are move 2 or more, survey 10 or more, growth 3 or less):");
  printTable([
    ...scenes.map(({ name, ratios }): [string, object] => [name, ratios]),
    ["worst", worstOf(scenes)],
  ]);
}

/** Loaded late: once Playwright is in the process, the baselines' typed arrays run slower. */
async function inBrowser(): Promise<Timing[]> {
  return (await import("./in-browser")).benchInBrowser();
}

function fail(error: unknown): undefined {
  console.error(messageOf(error));
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: "boolean" }, only: { type: "string" } },
  });
  const { only } = values;
  if (only && only !== "engine" && only !== "browser") throw new Error('--only takes "engine" or "browser".');
  const scenes = only === "browser" ? [] : benchEngine(scenesFor(positionals));
  const ratios = scenes.length > 0 ? worstOf(scenes) : null;
  const browser = only === "engine" ? [] : await inBrowser().catch((error: unknown) => fail(error) ?? []);
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`;
  if (values.json) return console.log(JSON.stringify({ machine, ratios, scenes, browser }, rounded, 2));
  console.log(machine);
  if (ratios) printEngine(scenes);
  if (browser.length === 0) return;
  console.log("\nMilliseconds in Chromium, on the stand-in:");
  printTable(browser.map(({ name, ...timing }) => [name, timing]));
}

await main().catch(fail);
