import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "../../paths";
import { Taken } from "../actors";
import { readYaml } from "../source";

/** Pixels to a space. The plan itself is measured in spaces. */
export const GRID = 100;
export const DEMO_FOLDER = join(ROOT, "packs/demo");

const n = v.number();
const Point = v.tuple([n, n]);
const Four = v.tuple([n, n, n, n]);
const list = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.OptionalSchema<v.ArraySchema<Schema, undefined>, []> => v.optional(v.array(schema), []);

const Shape = v.union([
  v.strictObject({ rect: Four }),
  v.strictObject({ circle: v.tuple([n, n, n]) }),
  v.strictObject({ cave: v.string() }),
]);

const Door = v.strictObject({
  line: Four,
  kind: v.optional(v.picklist(["plain", "locked", "secret"]), "plain"),
});

const Room = v.strictObject({
  name: v.string(),
  text: v.string(),
  note: Point,
  shapes: v.array(Shape),
  pillars: list(Point),
  doors: list(Door),
  void: v.optional(Four),
  /** Name, x, y, degrees, scale. */
  props: list(v.tuple([v.string(), n, n, v.optional(n, 0), v.optional(n, 1)])),
  /** Name, x, y, radius, how many. */
  scatter: list(v.tuple([v.string(), n, n, n, n])),
  glows: list(v.strictObject({ at: Point, dim: n, color: v.string() })),
  lamps: list(v.looseObject({ what: v.string(), at: Point })),
  monsters: list(v.strictObject({ who: v.string(), at: Point, hidden: v.optional(v.boolean(), false) })),
});

const Plan = v.strictObject({
  name: v.string(),
  caption: v.string(),
  text: v.string(),
  size: Point,
  /** The centre of the first view. */
  view: Point,
  introduction: v.string(),
  party: v.record(
    v.string(),
    v.strictObject({ at: Point, seat: v.string(), employer: v.optional(v.string()), gear: Taken }),
  ),
  rooms: v.record(v.string(), Room),
});

export type Point = v.InferOutput<typeof Point>;
export type Shape = v.InferOutput<typeof Shape>;
export type Door = v.InferOutput<typeof Door>;
export type Room = v.InferOutput<typeof Room>;
export type Plan = v.InferOutput<typeof Plan>;

export function readPlan(): Plan {
  return readYaml(join(DEMO_FOLDER, "adventure.yaml"), Plan);
}

export function pixels(spaces: number): number {
  return Math.round(spaces * GRID);
}
