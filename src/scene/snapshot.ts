/** Live documents as the plain data that the engine's input is made from. */
import { isDefeated } from "../data/conditions";
import { eyesOf } from "../data/eyes";
import { isActorOf, isCreature, itemsOfType } from "../data/kinds";
import type { Stage } from "../rules/light/input";
import { blindFrom } from "../rules/modifiers";
import { type Bearer, NO_ACTOR } from "./input/figure";
import { stageOf } from "./input/stage";
import type { SceneData, SceneSettings } from "./input/scene-data";

export function settingsOf(scene: Scene.Implementation): SceneSettings {
  const { grid, tokenVision, environment, flags } = scene._source;
  return { grid, tokenVision, environment, flags };
}

export function dataOf(scene: Scene.Implementation): SceneData {
  return {
    ...settingsOf(scene),
    walls: scene.walls.map((wall) => wall._source),
    lights: scene.lights.map((light) => light._source),
    regions: scene.regions.map((region) => ({
      ...region._source,
      contains: ({ x, y, elevation }) => region.testPoint({ x, y, elevation }),
      behaviors: region.behaviors.filter((behavior) => behavior.active).map((behavior) => behavior._source),
    })),
  };
}

export function stageOfScene(scene: Scene.Implementation): Stage {
  return stageOf(dataOf(scene));
}

export function bearerOf(actor: Actor.Implementation | null): Bearer {
  if (!actor) return NO_ACTOR;
  const lamps = itemsOfType(actor, "lamp").flatMap(({ id, uuid, system }) => {
    const shine = system.shine();
    return shine && id ? { ...shine, id, uuid } : [];
  });
  const bearer = { ...NO_ACTOR, actor: actor.uuid, lamps };
  if (isActorOf(actor, "floor")) {
    return { ...bearer, leftBy: { owner: actor.system.owner || null, side: actor.system.side } };
  }
  if (!isCreature(actor)) return bearer;
  const { sight, with: declared } = actor.system;
  return {
    ...bearer,
    takesPlace: (sight === "ordinary" || sight === "dimTrained") && !isDefeated(actor),
    follows: declared.holder ? { holder: declared.holder, order: declared.order } : null,
    blindFrom: blindFrom(eyesOf(actor)),
  };
}
