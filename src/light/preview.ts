import { options } from "../host/options";
import type { LampItem } from "../model/document-types";
import { centerOf } from "../model/tokens";
import type { EmittedLight } from "../rules/lamps/kinds";
import { LightEngine } from "../rules/light/engine";
import { actorInputOf, sceneInputFromDocument, sceneSettingsOf } from "./document-input";
import { tokenInputOf } from "./input/token";

/** The light on a scene as it would be if its lamps gave this light. It reads the documents and changes nothing. */
export function previewLight(
  scene: Scene.Implementation,
  lightOf: (lamp: LampItem) => EmittedLight | null,
): LightEngine {
  const engine = new LightEngine(sceneInputFromDocument(scene), options());
  const settings = sceneSettingsOf(scene);
  for (const token of scene.tokens) {
    engine.setToken(
      tokenInputOf(
        token.id ?? "",
        token._source,
        settings,
        actorInputOf(token.actor, lightOf),
        centerOf(token),
      ),
    );
  }
  engine.update();
  return engine;
}
