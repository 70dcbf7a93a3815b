import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { findSystemsFolder, systemsFolderIn, usualFolders } from "./data-folder";
import { install } from "./install";
import { readScene } from "./read-scene";

const folder = mkdtempSync(join(tmpdir(), "lampbearer-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content = "") {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content, null, 2));
  return path;
}

const run = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args], {
    encoding: "utf8",
    env: { ...process.env, INIT_CWD: folder },
  });

const SCENE = {
  walls: [],
  lights: [{ x: 50, y: 50, config: { bright: 15, dim: 30 } }],
  tokens: [{ _id: "a", name: "Añá", actorId: "b", actorLink: true, x: 500, y: 0 }],
};

const UVTT = {
  format: 0.3,
  resolution: { map_size: { x: 10, y: 10 }, pixels_per_grid: 100 },
  line_of_sight: [],
  lights: [{ position: { x: 1, y: 1 }, range: 4 }],
};

describe("survey", () => {
  test("lists each token, from a path relative to where npm was run", () => {
    file("scene.json", SCENE);
    const { stdout, stderr, status } = run("survey", "scene.json", "--json");
    expect(JSON.parse(stdout)).toEqual([
      {
        id: "a",
        name: "Añá",
        level: "dim",
        exposure: "dim",
        status: "dim",
        reason: "Dim: only faintly lit by a fixed light",
        unknown: ["actor"],
      },
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("no linked actors")]);
    expect(run("survey", "scene.json").stdout).toMatch(
      /^Añá +dim\? +dim\? +Dim: only.*its actor is not in the file/m,
    );
  });

  test.each([
    [["survey", "gone.json"], "no such file"],
    [["survey"], "Name a scene file"],
    [["survey", "a.json", "--jsn"], "--jsn"],
    [["surveil"], "no command"],
    [["install", "gone"], "not a folder"],
  ])("%j fails in one line", (args, cause) => {
    const { stdout, stderr, status } = run(...args);
    expect([status, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(cause)]]);
  });
});

describe("a scene file", () => {
  const again = "import it into Foundry and export it again";

  test.each([
    ["empty", "", "not JSON"],
    ["cut short", '{\n"walls": [\n{', "not JSON"],
    ["null", "null", "not a Foundry scene"],
    ["a list", [SCENE], "not a Foundry scene"],
    ["an actor", { name: "Goblin", type: "monster", items: [] }, "is an actor.*Place it on a scene"],
    ["an item", { name: "Torch", type: "lamp", system: {} }, "is an item.*Export Data"],
    ["a journal", { name: "Key", pages: [] }, "is a journal entry.*Export Data"],
    ["an adventure", { name: "Tomb", scenes: [SCENE] }, "is an adventure.*Import it"],
    ["a manifest", { id: "maps", title: "Maps" }, "manifest.*Export Data"],
    ["Universal VTT with no lights", { ...UVTT, lights: [] }, "is a Universal VTT map.*importer"],
    ["Universal VTT with lights", UVTT, "is a Universal VTT map.*importer"],
    ["only a list of lights", { lights: [] }, "not a Foundry scene.*Export Data"],
    ["over the limit of walls", { walls: Array(200_001).fill(0) }, "200,001 walls, and the limit is 200,000"],
    ["over the limit of tokens", { ...SCENE, tokens: Array(20_001).fill(0) }, "the limit is 20,000"],
    ["a wall too far off", { walls: [{ c: [0, 0, 1e300, 0] }] }, "walls.0.c.2: it is over 10,000,000,000"],
    [
      "a lamp of no known kind",
      { ...SCENE, tokens: [{ x: 0, y: 0, delta: { items: [{ type: "lamp", system: { kind: "x" } }] } }] },
      "items.0.system.kind",
    ],
    ["a wall with no ends", { walls: [{ c: [1, 2] }] }, "walls.0.c"],
    ["a token that is nowhere", { ...SCENE, tokens: [{ x: "a\nb", y: 0 }] }, "tokens.0.x"],
    ["a grid of no size", { ...SCENE, grid: { size: 0 } }, "grid.size"],
    ["from v9", { ...SCENE, grid: 100 }, again],
    ["from v11, by its fields", { ...SCENE, darkness: 1, globalLight: false }, again],
    ["from v11, by its stamp", { ...SCENE, flags: { exportSource: { coreVersion: "11.315" } } }, again],
  ])("that is %s is refused", (_name, content, cause) => {
    expect(() => readScene(file("bad.json", content))).toThrow(new RegExp(`^.*${cause}.*$`));
  });

  test("over 50 MB is refused unread", () => {
    const path = file("huge.json");
    truncateSync(path, 50_000_001);
    expect(() => readScene(path)).toThrow("50 MB");
  });

  test("reads the same with a byte order mark and Windows line ends", () => {
    const windows = `\uFEFF${JSON.stringify(SCENE, null, "\t").replaceAll("\n", "\r\n")}`;
    expect(readScene(file("windows.json", windows))).toEqual(readScene(file("plain.json", SCENE)));
  });

  const old = { exportSource: { coreVersion: "10.291" } };
  test.each([
    [
      "made in v11 but exported from v13",
      { _stats: { coreVersion: "11.315", exportSource: { coreVersion: "13.351" } } },
    ],
    ["saved by v12 with an old export's stamp", { flags: old, _stats: { coreVersion: "12.331" } }],
    ["with v12's fields and only an old stamp", { flags: old, environment: { darknessLevel: 1 } }],
  ])("%s is read", (_name, more) => {
    expect(readScene(file("moved.json", { ...SCENE, ...more })).tokens).toHaveLength(1);
  });
});

describe("install", () => {
  const built = dirname(file("built/system.json", "{}"));

  test("replaces its own folder and nothing else", () => {
    const others = [file("user/Data/systems/other/system.json"), file("user/Data/worlds/w/world.json")];
    file("user/Data/systems/lampbearer/stale.js");
    for (const named of ["user", "user/Data", "user/Data/systems"]) {
      const target = install(built, systemsFolderIn(join(folder, named)));
      expect([target, readdirSync(target)]).toEqual([
        join(folder, "user/Data/systems/lampbearer"),
        ["system.json"],
      ]);
    }
    expect(others.filter(existsSync)).toEqual(others);
  });

  test("refuses a folder that is not Foundry's, a checkout and a link", () => {
    expect(() => systemsFolderIn(built)).toThrow("has no Data folder");
    const head = file("checkout/lampbearer/.git/HEAD");
    expect(() => install(built, join(folder, "checkout"))).toThrow("source code");
    symlinkSync(dirname(head), join(folder, "lampbearer"), "junction");
    expect(() => install(built, folder)).toThrow("is a link");
    expect(existsSync(head)).toBe(true);
  });

  test.each([
    ["win32", { LOCALAPPDATA: "/local" }, "/local/FoundryVTT"],
    ["darwin", {}, "/home/Library/Application Support/FoundryVTT"],
    ["linux", {}, "/home/.local/share/FoundryVTT"],
  ])("looks in the usual folder on %s", (platform, env, expected) => {
    expect(usualFolders(platform, env, "/home")[0]).toBe(join(expected));
  });

  test("follows data that has been moved", () => {
    file("moved/Data/keep");
    file("usual/Config/options.json", { dataPath: join(folder, "moved") });
    vi.stubEnv("FOUNDRY_VTT_DATA_PATH", join(folder, "usual"));
    expect(findSystemsFolder()).toBe(join(folder, "moved/Data/systems"));
    vi.unstubAllEnvs();
  });
});
