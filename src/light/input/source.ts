import { RADIANS_PER_DEGREE } from "../../rules/geometry";
import { isInDarknessRange } from "../../rules/light/ambient";
import type { LampInput, SourceInput } from "../../rules/light/input";
import type { GridData, LightData, SceneSettings } from "./scene-data";

/** Where a light stands, and which way it faces. */
export type SourcePlacement = Pick<
  SourceInput,
  "id" | "tokenId" | "x" | "y" | "externalRadius" | "stoppedByWalls"
> & {
  rotation: number;
};

export function pixelsPerUnit({ size, distance }: GridData): number {
  return size / distance;
}

/** Published maps use an angle of 0 for a full circle. */
export function isFullCircle({ angle }: LightData): boolean {
  return angle <= 0 || angle >= 360;
}

export function isActiveLight(light: LightData, { environment }: SceneSettings): boolean {
  return (
    Math.max(light.bright, light.dim) > 0 && isInDarknessRange(environment.darknessLevel, light.darkness)
  );
}

function coneOf(light: LightData, rotation: number): SourceInput["cone"] {
  if (isFullCircle(light)) return null;
  // A rotation of 0 faces south.
  const facing = (rotation + 90) * RADIANS_PER_DEGREE;
  return {
    x: Math.cos(facing),
    y: Math.sin(facing),
    spread: Math.cos((light.angle / 2) * RADIANS_PER_DEGREE),
  };
}

/** `scale` is the pixels in one unit of the light's radii. */
export function sourceInputOf(
  light: LightData & { heart?: number },
  placement: SourcePlacement,
  scale: number,
  lamp: LampInput | null = null,
): SourceInput {
  const radius = (units: number): number => (units > 0 ? units * scale + placement.externalRadius : 0);
  return {
    id: placement.id,
    tokenId: placement.tokenId,
    lamp,
    x: placement.x,
    y: placement.y,
    externalRadius: placement.externalRadius,
    heart: radius(light.heart ?? 0),
    illuminated: radius(light.bright),
    reach: radius(Math.max(light.bright, light.dim)),
    cone: coneOf(light, placement.rotation),
    stoppedByWalls: placement.stoppedByWalls,
    isDarkness: light.negative,
    priority: light.priority,
  };
}
