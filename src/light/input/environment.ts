import * as v from "valibot";
import type { Environment } from "../../rules/light/ambient";
import { isOnSceneLevel, type ScenePosition } from "../../rules/light/input";
import { LIGHT_LEVEL_BEHAVIOR, LightLevelSystem, sceneLightFlags } from "../flags";
import type { SceneData } from "./scene-data";

const Adjustment = v.object({ mode: v.optional(v.number(), 0), modifier: v.optional(v.number(), 0) });

/** Foundry's three modes: override, brighten and darken. */
function adjusted(darkness: number, { mode, modifier }: v.InferOutput<typeof Adjustment>): number {
  if (mode === 1) return darkness * (1 - modifier);
  return mode === 2 ? 1 - (1 - darkness) * (1 - modifier) : modifier;
}

export function environmentOf({ regions, environment, tokenVision, flags }: SceneData): Environment {
  const { darknessLevel: darkness, globalLight } = environment;
  const behaviorsOf = <Schema extends v.GenericSchema>(
    type: string,
    schema: Schema,
  ): { contains: (position: ScenePosition) => boolean; system: v.InferOutput<Schema> }[] =>
    regions.flatMap(({ behaviors, levels = [], contains }) =>
      behaviors.flatMap((behavior) => {
        const parsed = behavior.type === type && v.safeParse(schema, behavior.system);
        if (!parsed || !parsed.success) return [];
        return {
          contains: (at) => isOnSceneLevel(levels, at.sceneLevel) && contains(at),
          system: parsed.output,
        };
      }),
    );
  return {
    ...sceneLightFlags(flags),
    levelRegions: behaviorsOf(LIGHT_LEVEL_BEHAVIOR, LightLevelSystem).map(({ contains, system }) => ({
      contains,
      ...system,
    })),
    darknessRegions: behaviorsOf("adjustDarknessLevel", Adjustment).map(({ contains, system }) => ({
      contains,
      darkness: adjusted(darkness, system),
    })),
    tokenVision,
    globalLight: globalLight.enabled ? globalLight : null,
    darkness,
  };
}
