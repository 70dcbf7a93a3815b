/** A scene export, with Foundry's defaults for whatever is left out. Fields that light ignores are kept as they are. */
import * as v from "valibot";
import { Shape } from "./shapes";

type Field<Value> = v.GenericSchema<unknown, Value>;
type Group<Entries extends v.ObjectEntries> = Field<v.InferOutput<v.LooseObjectSchema<Entries, undefined>>>;

const finite = v.pipe(v.number(), v.finite());
const number = (fallback: number): Field<number> => v.nullish(finite, fallback);
const positive = (fallback: number): Field<number> => v.nullish(v.pipe(finite, v.gtValue(0)), fallback);
const flag = (fallback: boolean): Field<boolean> => v.nullish(v.boolean(), fallback);
const code = (codes: number[], fallback: number): Field<number> => v.nullish(v.picklist(codes), fallback);
const listOf = <Item extends v.GenericSchema>(item: Item): Field<v.InferOutput<Item>[]> =>
  v.nullish(v.array(item), () => []);
const group = <Entries extends v.ObjectEntries>(entries: Entries): Group<Entries> =>
  v.nullish<Group<Entries>, object>(v.looseObject(entries), {});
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
  c: v.pipe(v.array(finite), v.length(4)),
  light: code([0, 10, 20, 30, 40], 20),
  dir: code([0, 1, 2], 0),
  door: code([0, 1, 2], 0),
  ds: code([0, 1, 2], 0),
  threshold: group({ light: v.nullish(finite, null), attenuation: flag(false) }),
  levels,
});

const placed = {
  _id: id,
  x: finite,
  y: finite,
  elevation: number(0),
  rotation: number(0),
  hidden: flag(false),
};

const AmbientLight = v.looseObject({ ...placed, walls: flag(true), config: Light, levels });

const Token = v.looseObject({
  ...placed,
  name: v.nullish(v.string(), ""),
  width: positive(1),
  height: positive(1),
  disposition: number(-1),
  light: Light,
  level: id,
  flags,
});

const Region = v.looseObject({
  name: v.nullish(v.string(), ""),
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
  name: v.nullish(v.string(), "Scene"),
  grid: group({
    type: number(1),
    size: positive(100),
    distance: positive(5),
    units: v.nullish(v.string(), "ft"),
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
