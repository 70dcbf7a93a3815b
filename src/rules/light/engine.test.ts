import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { crowd, figure, NAMES, scene, SEEDED } from "../../../tests/light/arbitraries";
import { readingsOf, sceneOf, someone, TORCH } from "../../../tests/light/table";
import { generatedDungeon } from "../../../tools/bench/dungeon";
import { flatten, ringOf } from "../../../tools/bench/every-wall";
import { workloadOf } from "../../../tools/bench/workload";
import { inputOfFile } from "../../cli/survey";
import { LightEngine, surveyScene } from "./engine";
import { LIGHT_STATUSES } from "./levels";
import { STOPS, wallCrossing } from "./wall-crossing";
import { WallGrid } from "./wall-grid";

const rules = { headCount: true };
const isOn = ({ sceneLevels }, { sceneLevel }) =>
  sceneLevels.length === 0 || sceneLevels.includes(sceneLevel);

test("exposure equals that of trying every light against every wall", () => {
  const seen = new Set();
  fc.assert(
    fc.property(scene(), crowd(), (data, tokenInputs) => {
      const sceneInput = inputOfFile(sceneOf(data));
      const results = readingsOf(tokenInputs, data);
      for (const each of tokenInputs) {
        const walls = flatten(sceneInput.walls.filter((wall) => isOn(wall, each)));
        const sources = [
          ...sceneInput.lights.filter((light) => isOn(light, each)).map(({ source }) => source),
          ...tokenInputs
            .filter(({ sceneLevel }) => sceneLevel === each.sceneLevel)
            .flatMap((other) => other.sources),
        ];
        const rings = sources.map((source) => ringOf(walls, source, each));
        expect(results[each.id].exposure).toBe(LIGHT_STATUSES[Math.max(0, ...rings)]);
        expect(results[each.id].lights).toHaveLength(rings.filter(Boolean).length);
        seen.add(results[each.id].exposure);
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(seen.size).toBe(3);
});

test("leaving out the lights that decide nothing changes no answer", () => {
  const answers = (data, tokenInputs, decidingOnly) =>
    surveyScene(inputOfFile(sceneOf(data)), tokenInputs, { ...rules, decidingOnly }).map((result) => ({
      ...result,
      lights: result.lights[0],
    }));
  fc.assert(
    fc.property(scene({ darkness: true }), crowd({ darkness: true }), (data, tokenInputs) => {
      expect(answers(data, tokenInputs, true)).toEqual(answers(data, tokenInputs, false));
    }),
    SEEDED,
  );
});

test("walls that stray off the grid stop the same rays as each would alone", () => {
  const near = fc.integer({ min: 0, max: 20 });
  const anywhere = fc.oneof(near, fc.integer({ min: -200, max: 200 }), fc.constantFrom(-1e9, 1e9));
  const wallsAt = (at, length) =>
    fc.array(fc.record({ c: fc.tuple(at, at, at, at) }), { minLength: length, maxLength: length });
  const rays = fc.array(fc.tuple(anywhere, anywhere, anywhere, anywhere), { minLength: 30 });
  fc.assert(
    fc.property(wallsAt(near, 30), wallsAt(anywhere, 2), rays, (plain, strays, all) => {
      const short = plain.map(({ c: [x, y] }) => ({ c: [x, y, x + 1, y] }));
      const { walls } = inputOfFile(sceneOf({ walls: [...short, ...strays] }));
      const grid = new WallGrid(walls);
      for (const [x, y, toX, toY] of all) {
        const [from, to] = [
          { x, y },
          { x: toX, y: toY },
        ];
        expect(grid.stops(from, to)).toBe(walls.some((wall) => wallCrossing(wall, from, to) === STOPS));
      }
    }),
    SEEDED,
  );
});

test("a round darkness stops exactly the rays that meet it", () => {
  const radius = 8.3;
  const pool = { x: 5, y: 10, walls: false, config: { dim: radius, negative: true, priority: 2 } };
  fc.assert(
    fc.property(scene(), crowd(), (data, tokenInputs) => {
      const shaded = readingsOf(tokenInputs, { ...data, lights: [...data.lights, pool] });
      for (const { token: to, lights } of Object.values(readingsOf(tokenInputs, data))) {
        const isClear = ({ source: from }) => {
          const [dx, dy] = [to.x - from.x, to.y - from.y];
          const share = Math.min(
            1,
            Math.max(0, ((pool.x - from.x) * dx + (pool.y - from.y) * dy) / (dx * dx + dy * dy) || 0),
          );
          return Math.hypot(from.x + share * dx - pool.x, from.y + share * dy - pool.y) > radius;
        };
        expect(shaded[to.id].lights).toEqual(lights.filter(isClear));
      }
    }),
    SEEDED,
  );
});

test("no light leaks out of a closed ring of walls, even straight at a corner", () => {
  const radius = fc.double({ min: 3, max: 900, noNaN: true });
  const centre = fc.double({ min: -5000, max: 5000, noNaN: true });
  fc.assert(
    fc.property(centre, centre, fc.array(radius, { minLength: 3, maxLength: 12 }), (x, y, radii) => {
      const corner = (index, scale = 1) => {
        const [angle, length] = [(2 * Math.PI * index) / radii.length, scale * radii[index]];
        return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
      };
      const walls = radii.map((_, index) => ({
        c: [...corner(index), ...corner((index + 1) % radii.length)],
      }));
      const outside = radii.map((_, index) => someone(`t${index}`, ...corner(index, 2)));
      const results = readingsOf(outside, { walls, lights: [{ x, y, config: { dim: 5000 } }] });
      expect(Object.values(results).map(({ exposure }) => exposure)).toEqual(radii.map(() => "dark"));
    }),
    SEEDED,
  );
});

test.each([false, true])("cached answers equal fresh ones after any edits (darkness: %s)", (darkness) => {
  const edit = fc
    .constantFrom(...NAMES)
    .chain((id) =>
      fc.record({ id: fc.constant(id), next: fc.option(figure(id, { darkness })), settle: fc.boolean() }),
    );
  fc.assert(
    fc.property(
      scene({ darkness }),
      crowd({ darkness }),
      fc.array(edit, { minLength: 8 }),
      (data, start, edits) => {
        const engine = new LightEngine(inputOfFile(sceneOf(data)), rules);
        const tokenInputs = new Map(start.map((each) => [each.id, each]));
        for (const each of start) engine.setToken(each);
        for (const { id, next, settle } of edits) {
          if (next) engine.setToken(next);
          else engine.removeToken(id);
          tokenInputs.set(id, next);
          if (!settle) continue;
          engine.update();
          const fresh = readingsOf([...tokenInputs.values()].filter(Boolean).reverse(), data);
          expect(NAMES.map((name) => engine.resultOf(name))).toEqual(NAMES.map((name) => fresh[name]));
        }
      },
    ),
    { ...SEEDED, numRuns: 250 },
  );
});

test("a move works out only what is near it", () => {
  const engine = new LightEngine(inputOfFile(sceneOf()), rules);
  const lamps = [TORCH];
  [someone("a", 0, 0, { lamps }), someone("b", 10), someone("far", 500, 0, { lamps })].forEach((each) =>
    engine.setToken(each),
  );
  engine.update();
  engine.setToken(someone("a", 60, 0, { lamps }));
  expect(
    engine
      .update()
      .map(({ token }) => token.id)
      .sort(),
  ).toEqual(["a", "b"]);
  expect(engine.update()).toEqual([]);
});

test("memory stays flat over 10,000 moves and 100 changes of scene", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const { sceneInput, tokenInputs, moves } = workloadOf(generatedDungeon(10));
  const open = () => {
    const opened = new LightEngine(sceneInput, rules);
    for (const each of tokenInputs) opened.setToken(each);
    opened.update();
    return opened;
  };
  let engine;
  const heapAfter = (scenes, steps) => {
    for (let count = 0; count < scenes; count++) engine = open();
    for (let step = 0; step < steps; step++) {
      engine.setToken({ ...moves[step % moves.length].tokenInput });
      engine.update();
    }
    collect();
    return process.memoryUsage().heapUsed;
  };
  const warm = heapAfter(20, 3000);
  // Keeping so much as one token a move would pass a megabyte.
  expect(heapAfter(100, 10_000) - warm).toBeLessThan(500_000);
  expect(engine.resultOf("0")).toBeDefined();
});
