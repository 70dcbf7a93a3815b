/** What makes the light out of date, and how everyone hears of it. */
import { onSceneLevelsChanged } from "../host/scene-levels";
import { refreshAmbientLights } from "./ambient-light-document";
import { lightCacheOf } from "./cache";
import { refreshDerivedLight } from "./token-document";

const pending = new Set<Scene.Implementation>();
/** Whether the viewed scene has changed in more than its tokens. */
let isMapStale = false;

function callLightHooks(): void {
  if (isMapStale) refreshAmbientLights();
  isMapStale = false;
  const scenes = [...pending].filter((scene) => scene.tokens.size > 0 && game.scenes.has(scene.id ?? ""));
  pending.clear();
  const changes = scenes.flatMap((scene) => lightCacheOf(scene).takeChanges());
  if (changes.length === 0) return;
  for (const { token } of changes) refreshDerivedLight(token);
  for (const { token, now, before } of changes) {
    if (before && before !== now) Hooks.callAll("lampbearer.statusChanged", token, now, before);
  }
  Hooks.callAll(
    "lampbearer.lightChanged",
    changes.map(({ token }) => token),
  );
}

/** One update may change a thousand walls, so our hooks wait for its last hook, which is still before the next frame. */
function queueLightHooks(scene: Scene.Implementation): void {
  if (!game.ready) return;
  if (pending.size === 0) queueMicrotask(callLightHooks);
  pending.add(scene);
}

function invalidateScene(scene: Scene.Implementation | null | undefined): void {
  if (!scene) return;
  lightCacheOf(scene).invalidateScene();
  isMapStale ||= scene.isView;
  queueLightHooks(scene);
}

function invalidateParentScene({ parent }: { parent: Scene.Implementation | null }): void {
  invalidateScene(parent);
}

function invalidateToken(token: TokenDocument.Implementation | null): void {
  if (!token?.parent || !token.id) return;
  lightCacheOf(token.parent).invalidateToken(token.id);
  queueLightHooks(token.parent);
}

/** For an actor, or anything that belongs to one. */
function invalidateActor(document: foundry.abstract.Document.Any | null): void {
  if (!document) return;
  if (!(document instanceof Actor)) return invalidateActor(document.parent);
  if (document.token) return invalidateToken(document.token);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (token.actorId === document.id) invalidateToken(token);
  }
}

export function watchLightChanges(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Token`, invalidateToken);
    Hooks.on(`${verb}ActorDelta`, (delta: ActorDelta.Implementation) => invalidateToken(delta.parent));
    Hooks.on(`${verb}Actor`, invalidateActor);
    Hooks.on(`${verb}Item`, invalidateActor);
    Hooks.on(`${verb}ActiveEffect`, invalidateActor);
    Hooks.on(`${verb}Wall`, invalidateParentScene);
    Hooks.on(`${verb}AmbientLight`, invalidateParentScene);
    Hooks.on(`${verb}Region`, invalidateParentScene);
    Hooks.on(`${verb}RegionBehavior`, (behavior: RegionBehavior.Implementation) =>
      invalidateScene(behavior.parent?.parent),
    );
  }
  onSceneLevelsChanged(invalidateScene);
  Hooks.on("canvasReady", refreshAmbientLights);
  Hooks.on("createScene", invalidateScene);
  Hooks.on("updateScene", invalidateScene);
  Hooks.on("updateWorldTime", () => game.scenes.forEach(queueLightHooks));
  Hooks.on("lampbearer.optionsChanged", () => game.scenes.forEach(invalidateScene));
  // Until now an unlinked token may have had no actor.
  Hooks.once("ready", () => {
    game.scenes.forEach(invalidateScene);
    callLightHooks();
  });
}
