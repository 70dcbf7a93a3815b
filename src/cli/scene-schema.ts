/** A scene export, with Foundry's defaults for whatever is left out. Fields that light ignores are kept as they are. */
import * as v from "valibot";
import { Delta } from "./delta-schema";
import { code, finite, flag, group, listOf, number, positive, text } from "./fields";
import { MAX_COORDINATE } from "./limits";
import { Shape } from "./shapes";

const coordinate = v.pipe(
  v.number(),
  v.check(
    (pixels) => Math.abs(pixels) <= MAX_COORDINATE,
    `it is over ${MAX_COORDINATE.toLocaleString("en")} pixels off the map`,
  ),
);
const id = v.nullish(v.string());
const levels = v.optional(v.array(v.string()));
const flags = group({});
const darkness = group({ min: number(0), max: number(1) });

const Light = group({
  bright: number(0),
  dim: number(0),
  angle: number(360),
  negative: flag(false),
  priority: number(0),
  darkness,
});

const Wall = v.looseObject({
  c: v.pipe(v.array(coordinate), v.length(4)),
  light: code([0, 10, 20, 30, 40], 20),
  dir: code([0, 1, 2], 0),
  door: code([0, 1, 2], 0),
  ds: code([0, 1, 2], 0),
  threshold: group({ light: v.nullish(finite, null), attenuation: flag(false) }),
  levels,
});

const placed = {
  _id: id,
  x: coordinate,
  y: coordinate,
  elevation: number(0),
  rotation: number(0),
  hidden: flag(false),
};

const AmbientLight = v.looseObject({ ...placed, walls: flag(true), config: Light, levels });

const Token = v.looseObject({
  ...placed,
  name: text(""),
  width: positive(1),
  height: positive(1),
  disposition: number(-1),
  light: Light,
  level: id,
  actorId: id,
  actorLink: flag(false),
  delta: Delta,
  flags,
});

const Region = v.looseObject({
  name: text(""),
  hidden: v.optional(v.boolean()),
  shapes: listOf(Shape),
  elevation: group({
    bottom: v.nullish(finite),
    top: v.nullish(finite),
    topInclusive: v.optional(v.boolean()),
  }),
  behaviors: listOf(v.looseObject({ type: v.string(), disabled: flag(false), system: flags })),
  levels,
});

export const SceneFile = v.looseObject({
  name: text("Scene"),
  grid: group({
    type: number(1),
    size: positive(100),
    distance: positive(5),
    units: text("ft"),
  }),
  tokenVision: flag(true),
  environment: group({
    darknessLevel: number(0),
    globalLight: group({ enabled: flag(false), bright: flag(false), darkness }),
  }),
  walls: listOf(Wall),
  lights: listOf(AmbientLight),
  tokens: listOf(Token),
  regions: listOf(Region),
  flags,
});
export type SceneFile = v.InferOutput<typeof SceneFile>;
