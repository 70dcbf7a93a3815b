/** Small scenes for the light tests, at one pixel to a foot. */
import * as v from "valibot";
import { SceneFile } from "../../src/cli/scene-schema";
import { inputOfFile } from "../../src/cli/survey";
import { NO_ACTOR, tokenInputOf } from "../../src/light/input/token";
import { surveyScene } from "../../src/rules/light/engine";

const lamp = (kind, illuminated, dim, places, brightness) => ({
  kind,
  radii: { heart: 0, illuminated, dim },
  places: places && { illuminated: places[0], dim: places[1] },
  brightness,
  litAt: 0,
  color: null,
});
export const TORCH = lamp("torch", 15, 30, [3, 3], 3);
export const LANTERN = lamp("lantern", 30, 40, [2, 2], 2);
export const CANDLE = lamp("candle", 0, 15, [0, 1], 1);
export const CAMPFIRE = lamp("fire", 40, 55, null, 0);
export const DARKNESS = lamp("darkness", 0, 15, null, 0);

export const sceneOf = (data = {}) => v.parse(SceneFile, { grid: { size: 5, distance: 5 }, ...data });

/** A friendly, ordinary-sighted, one-space token whose centre is at x and y. */
export function someone(id, x, y = 0, { lamps = [], token = {}, scene = sceneOf(), ...bearer } = {}) {
  const [data] = sceneOf({ tokens: [{ x: x - 2.5, y: y - 2.5, disposition: 1, ...token }] }).tokens;
  return tokenInputOf(id, data, scene, {
    ...NO_ACTOR,
    actor: id,
    takesPlace: true,
    lamps: lamps.map((each, index) => ({ ...each, id: `lamp${index}`, uuid: `${id}.lamp${index}` })),
    ...bearer,
  });
}

export function readingsOf(tokenInputs, scene = {}, headCount = true) {
  const results = surveyScene(inputOfFile(sceneOf(scene)), tokenInputs, { headCount });
  return Object.fromEntries(results.map((result) => [result.token.id, result]));
}
