import * as v from "valibot";
import { LIGHT_LEVEL_BEHAVIOR, LightZone, sceneLightFlags } from "../../data/light-flags";
import type { Sky } from "../../rules/light/ambient";
import { isOnStorey, type Position } from "../../rules/light/input";
import type { SceneData } from "./scene-data";

const Adjustment = v.object({ mode: v.optional(v.number(), 0), modifier: v.optional(v.number(), 0) });

/** Foundry's three modes: override, brighten and darken. */
function adjusted(darkness: number, { mode, modifier }: v.InferOutput<typeof Adjustment>): number {
  if (mode === 1) return darkness * (1 - modifier);
  return mode === 2 ? 1 - (1 - darkness) * (1 - modifier) : modifier;
}

export function skyOf({ regions, environment, tokenVision, flags }: SceneData): Sky {
  const { darknessLevel: darkness, globalLight } = environment;
  const behaviorsOf = <Schema extends v.GenericSchema>(
    type: string,
    schema: Schema,
  ): { contains: (position: Position) => boolean; system: v.InferOutput<Schema> }[] =>
    regions.flatMap(({ behaviors, levels = [], contains }) =>
      behaviors.flatMap((behavior) => {
        const parsed = behavior.type === type && v.safeParse(schema, behavior.system);
        if (!parsed || !parsed.success) return [];
        return { contains: (at) => isOnStorey(levels, at.storey) && contains(at), system: parsed.output };
      }),
    );
  return {
    ...sceneLightFlags(flags),
    zones: behaviorsOf(LIGHT_LEVEL_BEHAVIOR, LightZone).map(({ contains, system }) => ({
      contains,
      ...system,
    })),
    shades: behaviorsOf("adjustDarknessLevel", Adjustment).map(({ contains, system }) => ({
      contains,
      darkness: adjusted(darkness, system),
    })),
    tokenVision,
    globalLight: globalLight.enabled ? globalLight : null,
    darkness,
  };
}
