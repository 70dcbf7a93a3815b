/** Live documents as the plain data that the engine's input is made from. */
import { isDefeated } from "../model/conditions";
import { isActorType, isCreature, itemsOfType, type LampItem } from "../model/document-types";
import type { SceneInput } from "../rules/light/input";
import { blindFrom } from "../rules/light/modifiers";
import { visionTraitsOf } from "./creature-light";
import { sceneInputFromData } from "./input/scene";
import type { SceneData, SceneSettings } from "./input/scene-data";
import { NO_ACTOR, type ActorInput } from "./input/token";

export function sceneSettingsOf(scene: Scene.Implementation): SceneSettings {
  const { grid, tokenVision, environment, flags } = scene._source;
  return { grid, tokenVision, environment, flags };
}

export function sceneDataOf(scene: Scene.Implementation): SceneData {
  return {
    ...sceneSettingsOf(scene),
    walls: scene.walls.map((wall) => wall._source),
    lights: scene.lights.map((light) => light._source),
    regions: scene.regions.map((region) => ({
      ...region._source,
      contains: ({ x, y, elevation }) => region.testPoint({ x, y, elevation }),
      behaviors: region.behaviors.filter((behavior) => behavior.active).map((behavior) => behavior._source),
    })),
  };
}

export function sceneInputFromDocument(scene: Scene.Implementation): SceneInput {
  return sceneInputFromData(sceneDataOf(scene));
}

export function actorInputOf(
  actor: Actor.Implementation | null,
  lightOf = (lamp: LampItem) => lamp.system.emittedLight(),
): ActorInput {
  if (!actor) return NO_ACTOR;
  const lamps = itemsOfType(actor, "lamp").flatMap((lamp) => {
    const [{ id, uuid }, emitted] = [lamp, lightOf(lamp)];
    return emitted && id ? { ...emitted, id, uuid } : [];
  });
  const bearer = { ...NO_ACTOR, actor: actor.uuid, lamps };
  if (isActorType(actor, "floor")) {
    return { ...bearer, leftBy: { owner: actor.system.owner || null, side: actor.system.side } };
  }
  if (!isCreature(actor)) return bearer;
  const { sight, with: declared } = actor.system;
  return {
    ...bearer,
    takesPlace: (sight === "ordinary" || sight === "dimTrained") && !isDefeated(actor),
    follows: declared.holder ? { holder: declared.holder, order: declared.order } : null,
    blindFrom: blindFrom(visionTraitsOf(actor)),
  };
}
