/** What an unlinked token holds of its actor: only what differs from the actor in the world. */
import * as v from "valibot";
import { LAMP_KINDS } from "../rules/lamps/kinds";
import { SIDES, SIGHTS, WEAKNESSES } from "../rules/model/creature";
import { HOUR } from "../rules/units";
import { finite, flag, group, listOf, number, text } from "./fields";

const radii = group({ heart: number(0), illuminated: number(15), dim: number(30) });

const LampSystem = group({
  kind: v.nullish(v.picklist(LAMP_KINDS), "torch"),
  quantity: number(1),
  radii,
  places: group({ limited: flag(true), illuminated: number(3), dim: number(3) }),
  brightness: number(3),
  duration: number(HOUR),
  laterStages: listOf(group({ duration: number(HOUR), radii })),
  lit: flag(false),
  litAt: number(0),
  had: v.nullish(finite),
  hadAt: v.nullish(finite),
  stage: number(0),
  shuttered: flag(false),
  tended: flag(false),
});
export type LampSystem = v.InferOutput<typeof LampSystem>;

const Lamp = v.object({ type: v.literal("lamp"), _id: v.nullish(v.string()), system: LampSystem });
const OtherItem = v.pipe(
  v.unknown(),
  v.transform(() => null),
);
const isLamp = (item: unknown): boolean => v.is(v.object({ type: v.literal("lamp") }), item);

/** Another game system may use these names for something else. */
const ifOurs = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | null> => v.fallback(v.nullable(schema), null);

export const Delta = group({
  items: listOf(v.lazy((item) => (isLamp(item) ? Lamp : OtherItem))),
  effects: listOf(group({ statuses: listOf(v.string()), disabled: flag(false) })),
  system: group({
    sight: ifOurs(v.picklist(SIGHTS)),
    weakness: ifOurs(v.picklist(WEAKNESSES)),
    with: ifOurs(v.object({ holder: text(""), order: number(0) })),
    owner: ifOurs(v.string()),
    side: ifOurs(v.picklist(SIDES)),
  }),
});
