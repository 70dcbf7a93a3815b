import { isInRange } from "../../rules/light/ambient";
import type { Lamp, Source } from "../../rules/light/input";
import type { GridData, LightData, SceneSettings } from "./scene-data";

/** Where a light stands, and which way it faces. */
export type Mount = Pick<Source, "id" | "tokenId" | "x" | "y" | "edge" | "stoppedByWalls"> & {
  rotation: number;
};

export const RADIANS_A_DEGREE = Math.PI / 180;

export function pixelsPerUnit({ size, distance }: GridData): number {
  return size / distance;
}

/** Published maps use an angle of 0 for a full circle. */
export function isRound({ angle }: LightData): boolean {
  return angle <= 0 || angle >= 360;
}

export function isShining(light: LightData, { environment }: SceneSettings): boolean {
  return Math.max(light.bright, light.dim) > 0 && isInRange(environment.darknessLevel, light.darkness);
}

function coneOf(light: LightData, rotation: number): Source["cone"] {
  if (isRound(light)) return null;
  // A rotation of 0 faces south.
  const facing = (rotation + 90) * RADIANS_A_DEGREE;
  return { x: Math.cos(facing), y: Math.sin(facing), spread: Math.cos((light.angle / 2) * RADIANS_A_DEGREE) };
}

/** `scale` is the pixels in one unit of the light's radii. */
export function sourceOf(
  light: LightData & { heart?: number },
  mount: Mount,
  scale: number,
  lamp: Lamp | null = null,
): Source {
  const radius = (units: number): number => (units > 0 ? units * scale + mount.edge : 0);
  return {
    id: mount.id,
    tokenId: mount.tokenId,
    lamp,
    x: mount.x,
    y: mount.y,
    edge: mount.edge,
    heart: radius(light.heart ?? 0),
    illuminated: radius(light.bright),
    reach: radius(Math.max(light.bright, light.dim)),
    cone: coneOf(light, mount.rotation),
    stoppedByWalls: mount.stoppedByWalls,
    isDarkness: light.negative,
    priority: light.priority,
  };
}
