import * as v from "valibot";
import { LIGHT_LEVELS, LIGHT_STATUSES, type LightLevel, type LightStatus } from "../rules/light/levels";

/** With no level of its own, a scene takes Foundry's lighting. */
export type SceneLightFlags = { level?: LightLevel | null; sunlight?: boolean };
export type TokenLightFlags = { pinned?: LightStatus | null };

export const LIGHT_LEVEL_BEHAVIOR = "lampbearer.lightLevel";

/** What a "Light level" region behaviour stores. */
export const LightLevelSystem = v.object({
  level: v.optional(v.picklist(LIGHT_LEVELS), "normal"),
  sunlight: v.optional(v.boolean(), false),
});

// Any module or macro can write a flag, so what is read back is checked.
const SceneFlags = v.object({
  lampbearer: v.object({
    level: v.fallback(v.nullable(v.picklist(LIGHT_LEVELS)), null),
    sunlight: v.fallback(v.boolean(), false),
  }),
});
const PinnedFlags = v.object({ lampbearer: v.object({ pinned: v.picklist(LIGHT_STATUSES) }) });

export function sceneLightFlags(flags: unknown): Required<SceneLightFlags> {
  const parsed = v.safeParse(SceneFlags, flags);
  return parsed.success ? parsed.output.lampbearer : { level: null, sunlight: false };
}

export function pinnedStatusOf(flags: unknown): LightStatus | null {
  return v.is(PinnedFlags, flags) ? flags.lampbearer.pinned : null;
}
