import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RELEASE } from "../../build/paths";
import { generatedDungeon } from "../dungeon";
import type { Measure } from "../in-browser";

const RUNS = 7;

function timeCommand(...words: string[]): number[] {
  return Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [join(RELEASE, "bin/lampbearer.js"), ...words], { stdio: "ignore" });
    return performance.now() - start;
  });
}

/** The built command needs no browser, only the build. Its times include starting Node. */
export const measure: Measure = async () => {
  const folder = mkdtempSync(join(tmpdir(), "lampbearer-"));
  const timings = { "lampbearer install": timeCommand("install", folder) };
  for (const roomsASide of [3, 70]) {
    const scene = generatedDungeon(roomsASide);
    const tokens = Array.from({ length: roomsASide ** 2 }, (_token, room) => ({
      x: 100 + 600 * (room % roomsASide),
      y: 400 + 600 * Math.floor(room / roomsASide),
      light: room % 10 === 0 ? { bright: 15, dim: 30 } : {},
    }));
    const file = join(folder, "scene.json");
    writeFileSync(file, JSON.stringify({ ...scene, tokens }));
    timings[`lampbearer survey, ${tokens.length} tokens, ${scene.walls.length} walls`] = timeCommand(
      "survey",
      file,
    );
  }
  rmSync(folder, { recursive: true });
  return timings;
};
