import { viewedSceneLevel } from "../host/scene-levels";
import { ambientLightOf } from "../rules/light/ambient";
import { sceneDataOf } from "./document-input";
import { environmentOf } from "./input/environment";

/** As last worked out, since regions may not be ready in the middle of data preparation. */
const inVoid = new WeakSet<AmbientLightDocument>();

/** An ambient light gives nothing while it stands in the void. That is never stored: `_source` stays the GM's. */
export class LampbearerAmbientLight extends AmbientLightDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (inVoid.has(this)) Object.assign(this.config, { bright: 0, dim: 0 });
  }
}

/** Puts out the viewed scene's lights that are in the void, and relights those that no longer are. */
export function refreshAmbientLights(): void {
  const scene = canvas?.ready && canvas.scene;
  if (!scene) return;
  const ambientAt = ambientLightOf(environmentOf(sceneDataOf(scene)));
  // A light may be on several scene levels, and a region on only one of them.
  const sceneLevel = viewedSceneLevel().level ?? "";
  for (const light of scene.lights) {
    const { x, y, elevation, config } = light._source;
    // A darkness source is how a GM paints the void, so it stays.
    const isOut = !config.negative && ambientAt({ x, y, elevation, sceneLevel }).level === "void";
    if (isOut === inVoid.has(light)) continue;
    if (isOut) inVoid.add(light);
    else inVoid.delete(light);
    light.reset();
    if (light.rendered) light.object?.initializeLightSource();
  }
}
