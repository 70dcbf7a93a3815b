import { LAMP_TRAITS, type EmittedLight } from "../../rules/lamps/kinds";
import { pixelsPerFoot } from "../../rules/units";
import type { LightData, SceneSettings } from "./scene-data";
import { isActiveLight, isFullCircle, pixelsPerUnit } from "./source";

/** The lights that one token gives. The engine and the canvas are both fed from this, so they agree. */
interface TokenLights<Lit extends EmittedLight = EmittedLight> {
  own: LightData | null;
  lamps: readonly Lit[];
}

/** A token has one Foundry light: darkness puts out its lamps, and a hand-set cone or darkness yields to them. */
export function tokenLightsOf<Lit extends EmittedLight>(
  own: LightData,
  emitted: readonly Lit[],
  scene: SceneSettings,
): TokenLights<Lit> {
  const lamps = emitted.filter(({ radii }) => Math.max(radii.heart, radii.illuminated, radii.dim) > 0);
  const darkness = lamps.filter((lamp) => LAMP_TRAITS[lamp.kind].darkness);
  if (darkness.length > 0) return { own: null, lamps: darkness };
  const yields = lamps.length > 0 && (own.negative || !isFullCircle(own));
  return { own: isActiveLight(own, scene) && !yields ? own : null, lamps };
}

/** One lamp as a Foundry light, in feet. */
export function lightDataOfLamp(
  { radii, kind }: EmittedLight,
  { own }: TokenLights,
): LightData & { heart: number } {
  return {
    heart: radii.heart,
    bright: Math.max(radii.heart, radii.illuminated),
    dim: radii.dim,
    angle: 360,
    negative: LAMP_TRAITS[kind].darkness,
    priority: own?.priority ?? 0,
    darkness: { min: 0, max: 1 },
  };
}

export function unitsPerFoot({ grid }: SceneSettings): number {
  return pixelsPerFoot(grid) / pixelsPerUnit(grid);
}

/** The one light that the canvas draws, in the scene's units; null when no lamp changes the stored one. */
export function mergedLight(tokenLights: TokenLights, scene: SceneSettings): LightData | null {
  const lights = tokenLights.lamps.map((lamp) => lightDataOfLamp(lamp, tokenLights));
  if (!lights[0]) return null;
  const { heart, ...first } = lights[0];
  const largest = (radius: "bright" | "dim"): number =>
    Math.max(tokenLights.own?.[radius] ?? 0, ...lights.map((light) => light[radius] * unitsPerFoot(scene)));
  const bright = largest("bright");
  return { ...first, bright: first.negative ? 0 : bright, dim: Math.max(bright, largest("dim")) };
}
