import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance } from "../geometry";
import { generateCaveComplex } from "./complex";
import { draftCaves } from "./draft";
import { caveKeyOf } from "./key";
import { CAVE_SIZE, isCaveSize } from "./plan";

const lists = { epithet: ["Pale", "Salt"], place: ["Deeps", "Maw"], always: ["a", "b"], never: ["c", "d"] };
const labels = {
  entrance: "<In> & out",
  up: "up",
  down: "down",
  sump: "sump",
  waterfall: "falls",
  north: "N",
};
const draft = (seed, river = true) => draftCaves({ seed, size: CAVE_SIZE.min, river }, lists, labels);

describe("a draft of caves", () => {
  it("takes any text as a seed, and gives the same caves for it every time", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (seed) => {
        const first = draft(seed);
        expect(draft(seed)).toEqual(first);
        expect(draft(`${seed}!`).walls).not.toEqual(first.walls);
        expect(first.playMap + first.sectionMap).not.toMatch(/NaN|undefined/);
      }),
      { seed: 1, numRuns: 8, examples: [[""], ["\ud800"], ["🕯️".repeat(10_000)]] },
    );
  });

  it("keeps its caves and lore when the river is taken away", () => {
    const [wet, dry] = [draft("tallow"), draft("tallow", false)];
    expect([dry.caves, dry.lore]).toEqual([wet.caves, wet.lore]);
    expect(wet.key.some((cave) => cave.riverExits.length > 0)).toBe(true);
    expect(dry.key.some((cave) => cave.riverExits.length > 0)).toBe(false);
    expect(dry.walls.some((wall) => wall.passable)).toBe(false);
  });

  it("keys every passage from both ends, a climb up being a climb down on the way back", () => {
    const { key } = draft("tallow");
    const back = { level: "level", up: "down", down: "up" };
    const exits = key.flatMap(({ number, exits }) =>
      exits.map(({ to, slope }) => ({ from: number, to, slope })),
    );
    expect(exits.filter(({ to }) => !to)).toEqual([{ from: 1, to: undefined, slope: "level" }]);
    expect(exits.some(({ slope }) => slope === "up")).toBe(true);
    for (const { from, to, slope } of exits.filter(({ to }) => to)) {
      expect(exits).toContainEqual({ from: to, to: from, slope: back[slope] });
    }
  });

  it.each(["tallow ", " tallow\n", "\u00a0tallow"])("gives the caves of “tallow” for %j", (seed) => {
    expect(draft(seed)).toEqual(draft("tallow"));
  });

  it("says which passages the river opens into", () => {
    const meetings = (river) =>
      [..."0123456789"].flatMap((seed) =>
        draft(seed, river).key.flatMap(({ exits }) => exits.map((exit) => exit.meetsRiver)),
      );
    expect([new Set(meetings(true)), new Set(meetings(false))]).toEqual([
      new Set([true, false]),
      new Set([false]),
    ]);
  });

  it("reads a seed as a journal shows it", () => {
    expect(draft("cafe\u0301  noir")).toEqual(draft("caf\u00e9 noir"));
  });

  it.each([..."0123456789"])(
    "keys the river from edge to edge, both ways, with every sump: seed %s",
    (seed) => {
      const complex = generateCaveComplex({ seed, size: CAVE_SIZE.normal, river: true });
      const key = caveKeyOf(complex);
      const exits = key.flatMap(({ number, riverExits }) =>
        riverExits.map((exit) => ({ ...exit, from: number })),
      );
      expect(
        exits
          .filter(({ to }) => !to)
          .map(({ flow }) => flow)
          .sort(),
      ).toEqual(["downstream", "upstream"]);
      expect(exits.filter(({ from, to }) => from === to)).toEqual([]);
      const down = exits.filter(({ flow }) => flow === "downstream");
      for (const { from, to, sumps, waterfalls } of down.filter(({ to }) => to)) {
        expect(exits).toContainEqual(
          expect.objectContaining({ from: to, to: from, flow: "upstream", sumps, waterfalls }),
        );
      }
      const stretches = [...down, ...exits.filter(({ flow, to }) => flow === "upstream" && !to)];
      for (const feature of ["sumps", "waterfalls"])
        expect(stretches.reduce((sum, exit) => sum + exit[feature], 0)).toBe(complex.river[feature].length);
      complex.caves.forEach((cave, index) => {
        if (complex.river.course.some((waypoint) => distance(waypoint, cave) < cave.radius / 2))
          expect(key[index].riverExits).not.toEqual([]);
      });
    },
  );

  it("keys the way out by the compass", () => {
    const { key, entrance, caves } = draft("tallow");
    expect(entrance.y).toBeLessThan(Math.min(300, caves[0].y));
    expect(key[0].exits[0].direction).toMatch(/^n/);
  });

  it("writes a translated label as text", () => {
    expect(draft("tallow").playMap).toContain(">&lt;In> &amp; out</text>");
  });
});

it.each([
  [47, false],
  [48, true],
  [208, true],
  [209, false],
  [64.5, false],
  [NaN, false],
])("size %d is allowed: %s", (size, allowed) => {
  expect(isCaveSize(size)).toBe(allowed);
});
