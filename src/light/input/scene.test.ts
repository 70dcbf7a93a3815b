import { describe, expect, test } from "vitest";
import { DARKNESS, readingsOf, sceneOf, someone, TORCH } from "../../../tests/light/table";
import { survey } from "../../cli/survey";

const light = (config = {}, more = {}) => ({
  x: 0,
  y: 0,
  config: { bright: 15, dim: 30, ...config },
  ...more,
});
const across = (x, more = {}) => ({ c: [x, -50, x, 50], ...more });
const pane = (x, kind, threshold, attenuation = false) =>
  across(x, { light: kind, threshold: { light: threshold, attenuation } });
const darkness = (x, dim, config = {}) => light({ bright: 0, dim, negative: true, ...config }, { x });
const levelAt = (scene, x, y = 0, token = {}) => readingsOf([someone("x", x, y, { token })], scene).x.level;
/** The levels at 10, 25 and 40 ft east of a light that is bright to 15 and dim to 30. */
const eastward = (scene) => [10, 25, 40].map((x) => levelAt({ lights: [light()], ...scene }, x)).join(" ");

const OPEN = "normal dim pitch";
const SHUT = "pitch pitch pitch";

describe("walls", () => {
  test.each([
    ["none", [], OPEN],
    ["a wall", [across(5)], SHUT],
    ["one that stops only sight", [across(5, { light: 0, sight: 20 })], OPEN],
    ["an open door", [across(5, { door: 1, ds: 1 })], OPEN],
    ["a shut door", [across(5, { door: 1, ds: 0 })], SHUT],
    ["a locked secret door", [across(5, { door: 2, ds: 2 })], SHUT],
    ["a former door that was left open", [across(5, { door: 0, ds: 1 })], SHUT],
    ["two terrain walls", [across(5, { light: 10 }), across(20, { light: 10 })], "normal pitch pitch"],
    ["a terrain wall drawn twice", [across(5, { light: 10 }), across(5, { light: 10 })], OPEN],
    [
      "a joint of terrain walls",
      [
        { c: [3, -9, 5, 0], light: 10 },
        { c: [5, 0, 7, 9], light: 10 },
      ],
      OPEN,
    ],
    ["a joint of walls", [{ c: [3, -9, 5.1, 0] }, { c: [5.1, 0, 7, 9] }], SHUT],
    ["a southward wall that stops from the left", [across(5, { dir: 1 })], OPEN],
    ["a southward wall that stops from the right", [across(5, { dir: 2 })], SHUT],
    ["a wall through the light", [across(0)], OPEN],
    ["a wall along the ray", [{ c: [2, 0, 8, 0] }], OPEN],
    ["a wall of no length", [{ c: [5, 0, 5, 0] }], OPEN],
    ["a stray wall far off the map", [across(20), across(1e9)], "normal pitch pitch"],
    ["a proximity wall, near", [pane(5, 30, 10)], OPEN],
    ["a proximity wall, far", [pane(5, 30, 4)], SHUT],
    ["a proximity wall with no threshold", [pane(5, 30, null)], SHUT],
    ["a proximity wall that attenuates to 5 + 15", [pane(5, 30, 15, true)], "normal pitch pitch"],
    ["a distance wall, far", [pane(5, 40, 4)], OPEN],
    ["a distance wall, near", [pane(5, 40, 10)], SHUT],
    ["a distance wall that attenuates to 9 + 10", [pane(9, 40, 5, true)], "normal pitch pitch"],
    ["a wall on another level", [across(5, { levels: ["up"] })], OPEN],
  ])("%s", (_name, walls, expected) => {
    expect(eastward({ walls })).toBe(expected);
  });
});

describe("lights", () => {
  test.each([
    ["edges are included", [light({ bright: 10, dim: 25 })], OPEN],
    ["two dims make no bright", [light(), light()], OPEN],
    ["bright beyond dim", [light({ bright: 30, dim: 5 })], "normal normal pitch"],
    ["hidden", [light({}, { hidden: true })], SHUT],
    ["an angle of 0", [light({ angle: 0 })], OPEN],
    ["a cone facing east", [light({ angle: 40 }, { rotation: 270 })], OPEN],
    ["a cone facing south", [light({ angle: 170 })], SHUT],
    ["outside its darkness range", [light({ darkness: { min: 0.5, max: 1 } })], SHUT],
    ["on another level", [light({}, { levels: ["up"] })], SHUT],
    ["darkness wins a tie, and casts a shadow", [light(), darkness(17, 3)], "normal pitch pitch"],
    ["darkness beside the ray casts none on it", [light(), { ...darkness(17, 3), y: 4 }], OPEN],
    ["darkness puts out a light that it covers", [light(), darkness(-1, 3)], SHUT],
    ["a stronger light shines through", [light({ priority: 1 }), darkness(40, 35)], OPEN],
    [
      "and puts out a darkness that it covers",
      [light({ priority: 1, bright: 0, dim: 1 }, { x: 25, y: 9 }), { ...darkness(25, 20), y: 9 }, light()],
      OPEN,
    ],
    [
      "stronger darkness wins",
      [light({ priority: 1 }), darkness(25, 5, { priority: 2 })],
      "normal pitch pitch",
    ],
  ])("%s", (_name, lights, expected) => {
    expect(eastward({ lights })).toBe(expected);
  });

  test("one can ignore walls", () => {
    expect(eastward({ lights: [light({}, { walls: false })], walls: [across(5)] })).toBe(OPEN);
  });

  test("a wall holds darkness in", () => {
    const lights = [light(), { ...darkness(20, 15), y: 5 }];
    expect(eastward({ lights })).toBe(SHUT);
    expect(eastward({ lights, walls: [{ c: [-50, 2, 50, 2] }] })).toBe(OPEN);
  });

  test("the darkness spell puts out daylight and torches", () => {
    const tokenInputs = [
      someone("d", 0, 0, { lamps: [DARKNESS] }),
      someone("in", 17, 0, { lamps: [TORCH] }),
      someone("out", 18),
    ];
    const results = readingsOf(tokenInputs, {
      tokenVision: false,
      flags: { lampbearer: { sunlight: true } },
    });
    expect(results.in).toMatchObject({
      level: "pitch",
      inDarkness: true,
      sunlight: false,
      reason: { kind: "darkness" },
    });
    expect(results.out).toMatchObject({ level: "normal", inDarkness: false, sunlight: true, lights: [] });
  });
});

describe("a token's own light", () => {
  const exposures = (grid, bearer, ...others) =>
    survey(sceneOf({ grid, tokens: [{ x: 0, y: 0, light: { bright: 10, dim: 20 }, ...bearer }, ...others] }))
      .slice(1)
      .map(({ exposure }) => exposure);
  const at = (x, y = 0, more = {}) => ({ x, y, ...more });

  test.each([
    ["starts at its edge", {}, {}, [at(250), at(450), at(451)]],
    ["on a big token", {}, { width: 3, height: 3 }, [at(450, 100), at(650, 100), at(651, 100)]],
    ["with no grid", { type: 0 }, {}, [at(250), at(450), at(451)]],
    ["on hexes", { type: 4 }, {}, [at(250), at(450), at(451)]],
    ["in metres", { distance: 2, units: "m" }, {}, [at(550), at(1050), at(1051)]],
    [
      "on its own level",
      {},
      { level: "up" },
      [at(9, 0, { level: "up" }), at(300, 0, { level: "up" }), at(9, 0, { level: "down" })],
    ],
    [
      "as a cone, and all round its own space",
      {},
      { light: { bright: 10, dim: 20, angle: 90 } },
      [at(0, -40), at(0, 400), at(0, -60)],
    ],
  ])("%s", (_name, grid, bearer, others) => {
    expect(exposures(grid, bearer, ...others)).toEqual(["illuminated", "dim", "dark"]);
  });

  test("is off while it is hidden", () => {
    expect(exposures({}, { hidden: true }, at(100))).toEqual(["dark"]);
  });
});

describe("the ambient level", () => {
  const global = (darknessLevel, more = {}) => ({
    environment: { darknessLevel, globalLight: { enabled: true, ...more } },
  });
  const square = { type: "rectangle", x: 0, y: -10, width: 20, height: 20 };
  const region = (type, system, more = {}) => ({ shapes: [square], behaviors: [{ type, system }], ...more });
  const zone = (level, more = {}) => region("lampbearer.lightLevel", { level }, more);
  const shade = (mode, modifier) => region("adjustDarknessLevel", { mode, modifier });
  const shaped = (...shapes) => ({ regions: [zone("bright", { shapes })] });

  test.each([
    ["darkness 0 with global light off", {}, "pitch"],
    ["darkness 1 beside a brazier", { environment: { darknessLevel: 1 }, lights: [light()] }, "normal"],
    ["token vision off", { tokenVision: false }, "normal"],
    ["global light by day", global(0.4), "normal"],
    ["global light by night", global(0.5), "dim"],
    ["bright global light by night", global(1, { bright: true }), "normal"],
    ["global light out of its range", global(0.7, { darkness: { max: 0.6 } }), "pitch"],
    ["the scene's own setting", { ...global(0), flags: { lampbearer: { level: "gloom" } } }, "gloom"],
    ["a setting that is nonsense", { ...global(0), flags: { lampbearer: { level: 7 } } }, "normal"],
    [
      "a region that overrides darkness",
      { ...global(0, { darkness: { max: 0.6 } }), regions: [shade(0, 1)] },
      "pitch",
    ],
    ["a region that brightens", { ...global(0.8), regions: [shade(1, 0.5)] }, "normal"],
    ["a region that darkens", { ...global(0.2), regions: [shade(2, 0.5)] }, "dim"],
    ["the lighter of two such", { ...global(1), regions: [shade(0, 0.9), shade(0, 0.1)] }, "normal"],
    [
      "a zone, over the scene's setting",
      { flags: { lampbearer: { level: "normal" } }, regions: [zone("gloom")] },
      "gloom",
    ],
    ["the brighter of two zones", { regions: [zone("dim"), zone("searing")] }, "searing"],
    ["void, over all", { lights: [light({}, { x: -5 })], regions: [zone("searing"), zone("void")] }, "void"],
    ["a zone overhead", { regions: [zone("dim", { elevation: { bottom: 10 } })] }, "pitch"],
    ["a zone on another level", { regions: [zone("dim", { levels: ["up"] })] }, "pitch"],
    [
      "a disabled zone",
      { regions: [{ shapes: [square], behaviors: [{ ...zone("dim").behaviors[0], disabled: true }] }] },
      "pitch",
    ],
    ["a hole", shaped(square, { type: "circle", x: 10, y: 0, radius: 2, hole: true }), "pitch"],
    [
      "a turned rectangle",
      shaped({ type: "rectangle", x: 0, y: 7, width: 20, height: 2, rotation: 90 }),
      "bright",
    ],
    [
      "a turned ellipse",
      shaped({ type: "ellipse", x: 10, y: 8, radiusX: 9, radiusY: 1, rotation: 90 }),
      "bright",
    ],
    ["a polygon", shaped({ type: "polygon", points: [0, 0, 20, -5, 20, 5] }), "bright"],
  ])("%s", (_name, scene, expected) => {
    expect(levelAt(scene, 10)).toBe(expected);
  });

  test("a light that stands in the void lights nothing outside it", () => {
    const scene = { regions: [zone("void")], lights: [light({}, { x: 15 })] };
    expect(readingsOf([someone("in", 18, 0, { lamps: [TORCH] }), someone("out", 25)], scene).out.level).toBe(
      "pitch",
    );
  });
});
