import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Table } from "../../../tests/browser/harness/table";
import { CAVE_SIZE } from "../../../src/rules/caves/plan";
import { DIST } from "../../build/paths";
import type { Measure } from "../in-browser";

const AREAS = [
  { label: "normal area", size: CAVE_SIZE.normal, drafts: 21, scenes: 3 },
  { label: "ten times the area", size: Math.round(CAVE_SIZE.normal * Math.sqrt(10)), drafts: 5, scenes: 1 },
];

interface Run {
  size: number;
  count: number;
}

/** Runs in the page: the layout, the walls and both maps as SVG, each time from a new seed. */
async function timeDrafts({ chunk, size, count }: Run & { chunk: string }): Promise<number[]> {
  const { draftCaves } = await import(chunk);
  const lists = { epithet: [], place: [], always: [], never: [] };
  const labels = { entrance: "in", up: "up", down: "down", sump: "sump", waterfall: "falls", north: "N" };
  return Array.from({ length: count }, (_, seed) => {
    const start = performance.now();
    draftCaves({ seed: String(seed), size, river: true }, lists, labels);
    return performance.now() - start;
  });
}

/** Runs in the page: all that Create does, down to the stored scene. */
async function timeScenes({ size, count }: Run): Promise<number[]> {
  const times = [];
  for (let seed = 0; seed < count; seed++) {
    const start = performance.now();
    await game.system.api.generateCaves({ seed, size });
    times.push(performance.now() - start);
  }
  return times;
}

export const measure: Measure = async (browser) => {
  const file = readdirSync(join(DIST, "chunks")).find((name) => /^draft-.*\.js$/.test(name));
  const chunk = `/systems/lampbearer/chunks/${file}`;
  const timings: Record<string, number[]> = {};
  const table = await Table.open(browser);
  try {
    const gm = await table.join("gm", { canvas: false });
    for (const { label, size, drafts, scenes } of AREAS) {
      timings[`generating caves, ${label}`] = await gm.run(timeDrafts, { chunk, size, count: drafts });
      timings[`generating, painting and saving caves, ${label}`] = await gm.run(timeScenes, {
        size,
        count: scenes,
      });
    }
  } finally {
    await table.close();
  }
  return timings;
};
