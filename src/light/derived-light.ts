import { isCreature } from "../model/document-types";
import { LAMP_TRAITS } from "../rules/lamps/kinds";
import { DARK_SIGHT_FEET } from "../rules/model/creature";
import type { LightData, SceneSettings } from "./input/scene-data";
import type { ActorInput } from "./input/token";
import { mergedLight, tokenLightsOf, unitsPerFoot } from "./input/token-lights";

const FLICKER = { type: "torch", speed: 2, intensity: 3 };
/** A strong tint washes out the map. */
const TINT = 0.2;
const OUT = { bright: 0, dim: 0 };

/** What the canvas shows of a token beyond its stored data. */
export interface DerivedLight {
  /** Laid over the stored light. */
  light: Partial<LightData> | null;
  /** In the scene's units; 0 for none. */
  darkSight: number;
}

function glowOf(
  token: TokenDocument.Implementation,
  bearer: ActorInput,
  scene: SceneSettings,
): DerivedLight["light"] {
  const tokenLights = tokenLightsOf(token._source.light, bearer.lamps, scene);
  const light = mergedLight(tokenLights, scene);
  const [brightest] = tokenLights.lamps.toSorted((a, b) => b.brightness - a.brightness);
  const { bright, dim } = token._source.light;
  // Foundry does not look at a token's darkness range again when the scene's darkness changes.
  if (!light && !tokenLights.own && (bright > 0 || dim > 0)) return OUT;
  // A glow that the GM set keeps its own colour.
  if (!light || !brightest || tokenLights.own) return light;
  const { color, flickers } = LAMP_TRAITS[brightest.kind];
  return Object.assign(light, {
    animation: flickers ? FLICKER : { type: null },
    color: brightest.color ?? color,
    alpha: TINT,
  });
}

export function derivedLightOf(
  token: TokenDocument.Implementation,
  bearer: ActorInput,
  scene: SceneSettings,
  inVoid: boolean,
): DerivedLight {
  const sight = isCreature(token.actor) ? token.actor.system.sight : null;
  const seesInDark = sight === "eyeless" || (sight === "darkSeeing" && !inVoid);
  return {
    light: inVoid ? OUT : glowOf(token, bearer, scene),
    darkSight: seesInDark ? DARK_SIGHT_FEET * unitsPerFoot(scene) : 0,
  };
}
