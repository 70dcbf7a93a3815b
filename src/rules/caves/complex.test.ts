import { orient2d } from "robust-predicates";
import { describe, expect, it } from "vitest";
import { bearing, distance, lerp, pointAt, type Point } from "../geometry";
import type { SourceInput } from "../light/input";
import { distanceIfReached } from "../light/reach";
import { WallGrid } from "../light/wall-grid";
import { entrancePointOf } from "./art/marks";
import { generateCaveComplex, type CaveComplex } from "./complex";
import { gridPoints } from "./geometry";
import { CAVE_SIZE, distanceToEdge } from "./plan";
import { depthIn, sectionsTouch } from "./sections";
import { caveWallsOf, PIXELS_PER_SQUARE, toPixels } from "./walls";

/** The caves that a token cannot walk to from the entrance, square by square and never through a sump. */
function unreachableCaves(complex: CaveComplex) {
  const square = ({ x, y }: Point) => Math.floor(y + 9) * 1000 + Math.floor(x + 9);
  const middle = (at: number) => ({ x: (at % 1000) - 8.5, y: Math.floor(at / 1000) - 8.5 });
  const nearby = new Map<number, number[][]>();
  for (const { c } of caveWallsOf(complex)) {
    const [x0, y0, x1, y1] = c.map((pixels) => Math.floor(pixels / PIXELS_PER_SQUARE));
    const [left, top] = [Math.min(x0, x1) - 1, Math.min(y0, y1) - 1];
    for (const at of gridPoints(
      { left, top, right: Math.max(x0, x1) + 1, bottom: Math.max(y0, y1) + 1 },
      1,
    )) {
      nearby.set(square(at), [...(nearby.get(square(at)) ?? []), c]);
    }
  }
  const isBlocked = (from: number, to: number) => {
    const [a, b] = [toPixels(middle(from)), toPixels(middle(to))];
    return nearby
      .get(from)
      ?.some(
        ([x0, y0, x1, y1]) =>
          orient2d(x0, y0, x1, y1, a.x, a.y) * orient2d(x0, y0, x1, y1, b.x, b.y) <= 0 &&
          orient2d(a.x, a.y, b.x, b.y, x0, y0) * orient2d(a.x, a.y, b.x, b.y, x1, y1) <= 0,
      );
  };
  const reached = new Set([square(entrancePointOf(complex))]);
  for (const from of reached) {
    if (complex.field.at(middle(from)) < -1.5) return [{ rock: middle(from) }];
    for (const to of [from - 1, from + 1, from - 1000, from + 1000]) {
      if (!reached.has(to) && !isBlocked(from, to)) reached.add(to);
    }
  }
  return complex.caves.filter((cave) => !reached.has(square(cave))).map(({ x, y }) => ({ x, y }));
}

/** Whatever lies in a solid section and is not the river's doing. */
function trespasses({ solids, outline, passages, entrance, caves, river }: CaveComplex) {
  return [...outline.flat(), ...passages.flatMap(({ course }) => course), ...entrance, ...caves]
    .filter((at) =>
      solids.some((solid) => at.x > solid.box.left && at.x < solid.box.right && depthIn(solid, at) > 0),
    )
    .filter(
      (at) =>
        !outline.some((ring) => ring.includes(at)) || !river?.course.some((it) => distance(it, at) < 1.5),
    );
}

/** Shines a boundless lamp from each cave, through the joints of its walls and at every other cave. */
function lightFaults(complex: CaveComplex) {
  const { caves, field, outline, river } = complex;
  const solid = { kind: "solid", stops: "both", threshold: 0, attenuates: false, sceneLevels: [] } as const;
  const walls = caveWallsOf(complex).map(({ c: [x0, y0, x1, y1] }) => ({ x0, y0, x1, y1, ...solid }));
  const grid = new WallGrid(walls);
  const shines = (from: Point, to: Point) => {
    const lamp = {
      ...toPixels(from),
      reach: 1e6,
      externalRadius: 0,
      cone: null,
      stoppedByWalls: true,
    } as SourceInput;
    return distanceIfReached(grid, lamp, to) >= 0;
  };
  const crossesRock = (from: Point, to: Point) =>
    Array.from({ length: 24 }).some((_, index) => field.at(lerp(from, to, (index + 1) / 24)) < -0.45);

  const faults = [];
  for (const cave of caves) {
    const from = toPixels(cave);
    // Twice as far as the joint, in whole pixels, so that the ray goes exactly through it.
    const beyondJoints = outline
      .flat()
      .filter((joint) => distance(joint, cave) < cave.radius + 2)
      .map((joint) => lerp(from, toPixels(joint), 2));
    for (const target of [...beyondJoints, ...caves.map(toPixels)]) {
      const to = { x: target.x / PIXELS_PER_SQUARE, y: target.y / PIXELS_PER_SQUARE };
      if (shines(cave, target) && crossesRock(cave, to)) faults.push({ leak: target, from });
    }
    if (!shines(cave, toPixels(pointAt(cave, 1, 0.5)))) faults.push({ unlit: from });
  }
  for (const sump of river?.sumps ?? []) {
    for (const aside of [-0.9, 0, 0.9]) {
      const at = pointAt(sump, sump.heading + Math.PI / 2, aside);
      if (shines(pointAt(at, sump.heading, -0.5), toPixels(pointAt(at, sump.heading, 0.5))))
        faults.push({ sump: at });
    }
  }
  return faults;
}

function brokenRules({ map, lines, caves, passages, solids, entrance, river, sections }: CaveComplex) {
  const isD3Plus2 = (list: unknown[]) => list.length >= 3 && list.length <= 5;
  const angles = lines.map(([line]) => bearing(...line));
  const exits = caves.map(
    (cave, index) => passages.filter((it) => it.from === cave || it.to === cave).length + Number(index === 0),
  );
  const leavesByCorner = ({ from, course }: CaveComplex["passages"][number]) => {
    const outside = course.find((at) => depthIn(from.section, at) < 0);
    return from.section.corners.some((corner) => outside && distance(corner, outside) < 1);
  };
  const corners = sections.flatMap((section) => section.corners);
  const rules = {
    "d3+2 directions of d3+2 lines": isD3Plus2(lines) && lines.every(isD3Plus2),
    "no parallel directions": angles.every((a, i) =>
      angles.slice(0, i).every((b) => Math.abs(Math.sin(a - b)) > 0.3),
    ),
    "the sections tile the map":
      Math.abs(sections.reduce((sum, it) => sum + it.area, 0) - map.width * map.height) < 1e-6,
    "the way in starts on an edge": distanceToEdge(map, entrance[0]) === 0,
    "one to four exits": exits.every((count) => count >= 1 && count <= 4),
    "every cave touches a solid section": caves.every((cave) =>
      solids.some((it) => sectionsTouch(it, cave.section)),
    ),
    "corners climb and sides are level": passages.every(
      (it) => leavesByCorner(it) === (it.slope !== "level"),
    ),
    "waterfalls are at corners": (river?.waterfalls ?? []).every((at) =>
      corners.some((it) => distance(it, at) < 0.5),
    ),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}

describe("a cave complex", () => {
  const batches = [
    ...[0, 100, 200, 300, 400].map((first) => ({ first, count: 100, size: CAVE_SIZE.normal })),
    { first: 500, count: 30, size: CAVE_SIZE.min },
    { first: 530, count: 2, size: CAVE_SIZE.max },
  ];

  it.each(batches)(
    "is walkable, keeps out of solid sections and leaks no light: $count seeds from $first at size $size",
    ({ first, count, size }) => {
      for (let seed = first; seed < first + count; seed++) {
        const complex = generateCaveComplex({ seed: String(seed), size, river: seed % 2 === 0 });
        expect({
          seed,
          unreachable: unreachableCaves(complex),
          trespasses: trespasses(complex),
          light: lightFaults(complex),
          broken: brokenRules(complex),
        }).toEqual({ seed, unreachable: [], trespasses: [], light: [], broken: [] });
      }
    },
  );

  it("is caught leaking by those checks when walls are missing", () => {
    const complex = generateCaveComplex({ seed: "0", size: CAVE_SIZE.normal, river: false });
    const breached = { ...complex, outline: complex.outline.map((ring) => ring.slice(0, ring.length / 2)) };
    expect(lightFaults(breached)).not.toEqual([]);
    expect(unreachableCaves(breached)).not.toEqual([]);
  });
});
