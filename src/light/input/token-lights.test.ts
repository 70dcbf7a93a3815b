import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../tests/light/arbitraries";
import {
  CAMPFIRE,
  CANDLE,
  DARKNESS,
  LANTERN,
  readingsOf,
  sceneOf,
  someone,
  TORCH,
} from "../../../tests/light/table";
import { mergedLight, tokenLightsOf } from "./token-lights";

function drawn(own, lamps, scene = sceneOf()) {
  const [{ light }] = sceneOf({ tokens: [{ x: 0, y: 0, light: own }] }).tokens;
  return mergedLight(tokenLightsOf(light, lamps, scene), scene);
}

test.each([
  ["two lamps merge by their largest radii", {}, [TORCH, LANTERN], { bright: 30, dim: 40 }],
  ["and one remains", {}, [TORCH], { bright: 15, dim: 30 }],
  ["a round glow merges too", { bright: 5, dim: 60 }, [TORCH], { bright: 15, dim: 60 }],
  [
    "unless it is out of its range",
    { dim: 60, darkness: { min: 1 } },
    [TORCH],
    { dim: 30, darkness: { min: 0 } },
  ],
  ["a cone yields", { dim: 60, angle: 90 }, [TORCH], { dim: 30, angle: 360 }],
  ["hand-set darkness yields", { dim: 60, negative: true }, [TORCH], { dim: 30, negative: false }],
  ["the darkness spell does not", {}, [TORCH, DARKNESS], { bright: 0, dim: 15, negative: true }],
])("%s", (_name, own, lamps, expected) => {
  expect(drawn(own, lamps)).toMatchObject(expected);
});

test.each([
  [{ distance: 1.5, units: "m" }, 9],
  [{ distance: 10, units: "ft" }, 30],
  [{ distance: 2, units: "cubits" }, 12],
])("a torch's 30 ft on a grid of %o is %d", (grid, dim) => {
  expect(drawn({}, [TORCH], sceneOf({ grid })).dim).toBeCloseTo(dim);
});

test("the one light that is drawn exposes exactly what the lamps do", () => {
  const radius = fc.constantFrom(0, 10, 45);
  const own = fc.record({
    bright: radius,
    dim: radius,
    angle: fc.constantFrom(0, 60, 360),
    negative: fc.boolean(),
    priority: fc.nat(1),
  });
  const lamps = fc.subarray([TORCH, LANTERN, CANDLE, CAMPFIRE, DARKNESS]);
  const scene = {
    lights: [
      { x: 30, y: 0, config: { dim: 8, negative: true } },
      { x: -40, y: 0, config: { dim: 35 } },
    ],
  };
  fc.assert(
    fc.property(own, lamps, fc.integer({ min: -60, max: 60 }), (light, lamps, x) => {
      const exposure = (bearer) =>
        readingsOf([someone("h", 0, 0, bearer), someone("x", x, 3)], scene).x.exposure;
      expect(exposure({ token: { light: drawn(light, lamps) ?? light } })).toBe(
        exposure({ token: { light }, lamps }),
      );
    }),
    SEEDED,
  );
});
