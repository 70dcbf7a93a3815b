/** Random scenes on a coarse lattice, so that joints, grazes and lights on walls are common. */
import fc from "fast-check";
import { CAMPFIRE, CANDLE, DARKNESS, LANTERN, someone, TORCH } from "./table";

export const SEEDED = { seed: 20150201, numRuns: 400 };
export const NAMES = [..."abcdefghijklmn"];

const coordinate = fc.integer({ min: -7, max: 7 }).map((step) => step * 5);
const seldom = (usual, ...others) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.constant(usual) },
    { weight: 1, arbitrary: fc.constantFrom(...others) },
  );

const wall = fc.record({
  c: fc.tuple(coordinate, coordinate, coordinate, coordinate),
  light: fc.constantFrom(0, 10, 10, 10, 20, 20, 30, 40),
  dir: seldom(0, 1, 2),
  door: seldom(0, 1, 2),
  ds: fc.constantFrom(0, 1, 2),
  threshold: fc.record({ light: fc.constantFrom(null, 7, 23), attenuation: fc.boolean() }),
  levels: seldom([], ["up"], [""]),
});

const light = (darkness) =>
  fc.record({
    x: coordinate,
    y: coordinate,
    rotation: fc.integer({ min: 0, max: 359 }),
    walls: seldom(true, false),
    levels: seldom([], ["up"]),
    config: fc.record({
      bright: fc.constantFrom(0, 10, 25),
      dim: fc.constantFrom(0, 15, 40, 4000),
      angle: seldom(360, 0, 45, 200),
      negative: darkness ? seldom(false, true) : fc.constant(false),
      priority: seldom(0, 1, 2),
    }),
  });

export const scene = ({ darkness = false } = {}) =>
  fc.record({
    walls: fc.array(wall, { maxLength: 14, size: "max" }),
    lights: fc.array(light(darkness), { maxLength: 4 }),
  });

export const figure = (id, { darkness = false } = {}) =>
  fc
    .record({
      x: coordinate,
      y: coordinate,
      lamps: fc.oneof(
        { weight: 12, arbitrary: fc.constant([]) },
        { weight: 5, arbitrary: fc.subarray([TORCH, LANTERN, CANDLE], { minLength: 1, maxLength: 2 }) },
        { weight: 1, arbitrary: fc.constantFrom([CAMPFIRE], darkness ? [DARKNESS] : []) },
      ),
      takesPlace: seldom(true, false),
      follows: fc.option(fc.record({ holder: fc.constantFrom(...NAMES), order: fc.nat(3) }), { freq: 2 }),
      leftBy: seldom(null, { owner: "a", side: "friendly" }),
      token: fc.record({
        disposition: seldom(1, -1),
        hidden: seldom(false, false, true),
        level: seldom("", "up"),
      }),
    })
    .map(({ x, y, ...rest }) => someone(id, x, y, rest));

export const crowd = (options = {}) => fc.tuple(...NAMES.map((id) => figure(id, options)));
