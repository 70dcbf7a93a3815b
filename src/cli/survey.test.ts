import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { awkwardScenes } from "../../tools/bench/awkward-scenes";
import { STEPS, WorkMeter } from "../rules/light/work";
import { SceneFile } from "./scene-schema";
import { survey } from "./survey";

const lamp = (system = {}) => ({ type: "lamp", system: { lit: true, tended: true, ...system } });
const onFloor = (...items) => ({ actorId: "floor00000000000", delta: { items } });
const linked = { actorId: "ash", actorLink: true };
const rowsOf = (tokens, more = {}) =>
  survey(v.parse(SceneFile, { walls: [], tokens: tokens.map((each) => ({ x: 0, y: 0, ...each })), ...more }));

describe("the lamps in an export", () => {
  const embers = { duration: 60, radii: { illuminated: 0, dim: 15 } };

  test.each([
    ["no actor", {}, "pitch", []],
    ["a linked actor", linked, "pitch", ["actor"]],
    ["a linked actor's stale delta", { ...linked, delta: { items: [lamp()] } }, "pitch", ["actor"]],
    ["a linked actor with a light of its own", { ...linked, light: { bright: 10 } }, "normal", []],
    ["an unlinked actor as it was made", { actorId: "orc", delta: null }, "pitch", ["actor"]],
    ["an unlinked actor's torch", { actorId: "orc", delta: { items: [lamp()] } }, "normal", ["actor"]],
    ["a tended torch on the floor", onFloor(lamp()), "normal", []],
    ["a torch that burns down", onFloor(lamp({ tended: false, had: 60, hadAt: 9e6 })), "normal", ["clock"]],
    ["a light with no duration", onFloor(lamp({ tended: false, duration: 0, hadAt: 0 })), "normal", []],
    ["a fire that has died down", onFloor(lamp({ stage: 1, had: 9, laterStages: [embers] })), "dim", []],
    ["an unlit torch", onFloor(lamp({ lit: false })), "pitch", []],
    ["a spent torch", onFloor(lamp({ had: 0 })), "pitch", []],
    ["a shuttered lantern", onFloor(lamp({ shuttered: true })), "pitch", []],
    ["a hidden torch", { ...onFloor(lamp()), hidden: true }, "pitch", []],
    [
      "other items",
      onFloor({ _id: "a", _tombstone: true }, { type: "gear", system: { lit: 3 } }),
      "pitch",
      [],
    ],
  ])("%s", (_name, token, level, unknown) => {
    expect(rowsOf([token])).toMatchObject([{ level, unknown }]);
  });

  test("have their places shared out, the owner's first", () => {
    const places = { illuminated: 1, dim: 0 };
    const torch = { ...onFloor(), delta: { items: [lamp({ places })], system: { owner: "Actor.bryn" } } };
    const rows = rowsOf([torch, { ...linked, x: 100 }, { ...linked, actorId: "bryn", x: 200 }]);
    expect(rows.map(({ status }) => status)).toEqual(["illuminated", "dark", "illuminated"]);
  });
});

describe("the cost of a survey", () => {
  const [small, large] = [awkwardScenes(100), awkwardScenes(1000)];
  const stepsFor = (scene) => {
    const work = new WorkMeter();
    survey(v.parse(SceneFile, scene), work);
    return work.steps;
  };

  test.each(["spread out", "with a stray wall", "with map-long walls"])(
    "ten times the tokens %s take under twenty times the steps",
    (name) => expect(stepsFor(large[name])).toBeLessThan(20 * stepsFor(small[name])),
  );

  test("in a heap of glowing tokens is a glance at each pair, and no ray or record for it", () => {
    expect(stepsFor(large["glowing in a heap"])).toBeLessThan(2 * STEPS.pair * 1000 ** 2);
  });

  test("is the same with a stray wall, or with the whole map far from the origin", () => {
    const { walls, tokens } = large["spread out"];
    const moved = {
      walls: walls.map(({ c }) => ({ c: c.map((at) => at + 1e9) })),
      tokens: tokens.map((token) => ({ ...token, x: token.x + 1e9, y: token.y + 1e9 })),
    };
    const plain = stepsFor({ walls, tokens });
    for (const scene of [large["with a stray wall"], moved])
      expect(stepsFor(scene)).toBeLessThan(1.1 * plain);
  });

  test("past the limit is refused as soon as it is reached", () => {
    const scene = v.parse(SceneFile, large["bearing torches in a heap"]);
    expect(() => survey(scene)).toThrow("too crowded to survey within the limit of 500 million steps");
    const work = new WorkMeter(1e7);
    expect(() => survey(scene, work)).toThrow("too crowded");
    expect(work.steps).toBeLessThan(1.2e7);
  });
});
