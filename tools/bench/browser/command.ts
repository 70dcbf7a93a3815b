import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RELEASE } from "../../build/paths";
import { awkwardScenes } from "../awkward-scenes";
import { generatedDungeon } from "../dungeon";
import type { Measure } from "../in-browser";

const RUNS = 7;

function timeCommand(...words: string[]): number[] {
  return Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [join(RELEASE, "bin/lampbearer.js"), ...words], {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    // How long a refusal takes is worth timing too.
    if (status !== 0 && !stderr.includes("too crowded")) throw new Error(stderr);
    return performance.now() - start;
  });
}

/** The built command needs no browser, only the build. Its times include starting Node. */
export const measure: Measure = async () => {
  const folder = mkdtempSync(join(tmpdir(), "lampbearer-"));
  const timings = { "lampbearer install": timeCommand("install", folder) };
  const file = join(folder, "scene.json");
  for (const roomsASide of [3, 70]) {
    const scene = generatedDungeon(roomsASide);
    const tokens = Array.from({ length: roomsASide ** 2 }, (_token, room) => ({
      x: 100 + 600 * (room % roomsASide),
      y: 400 + 600 * Math.floor(room / roomsASide),
      light: room % 10 === 0 ? { bright: 15, dim: 30 } : {},
    }));
    writeFileSync(file, JSON.stringify({ ...scene, tokens }));
    timings[`lampbearer survey, ${tokens.length} tokens, ${scene.walls.length} walls`] = timeCommand(
      "survey",
      file,
    );
  }
  for (const [name, scene] of Object.entries(awkwardScenes(5000))) {
    writeFileSync(file, JSON.stringify(scene));
    timings[`lampbearer survey, 5000 tokens ${name}`] = timeCommand("survey", file);
  }
  rmSync(folder, { recursive: true });
  return timings;
};
