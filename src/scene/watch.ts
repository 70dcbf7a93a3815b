/** What makes the light out of date, and how everyone hears of it. */
import { showLook } from "../documents/token";
import { onLevelsChanged } from "../host/levels";
import { sceneLightOf } from "./scene-light";

const pending = new Set<Scene.Implementation>();

function announce(): void {
  const scenes = [...pending].filter((scene) => scene.tokens.size > 0 && game.scenes.has(scene.id ?? ""));
  pending.clear();
  const news = scenes.flatMap((scene) => sceneLightOf(scene).takeNews());
  if (news.length === 0) return;
  for (const { token } of news) showLook(token);
  for (const { token, now, before } of news) {
    if (before && before !== now) Hooks.callAll("lampbearer.statusChanged", token, now, before);
  }
  Hooks.callAll(
    "lampbearer.lightChanged",
    news.map(({ token }) => token),
  );
}

/** One update may change a thousand walls, so the news waits for its last hook, which is still before the next frame. */
function announceSoon(scene: Scene.Implementation): void {
  if (!game.ready) return;
  if (pending.size === 0) queueMicrotask(announce);
  pending.add(scene);
}

function onStage(scene: Scene.Implementation | null | undefined): void {
  if (!scene) return;
  sceneLightOf(scene).markStage();
  announceSoon(scene);
}

function onPlaced({ parent }: { parent: Scene.Implementation | null }): void {
  onStage(parent);
}

function onToken(token: TokenDocument.Implementation | null): void {
  if (!token?.parent || !token.id) return;
  sceneLightOf(token.parent).markToken(token.id);
  announceSoon(token.parent);
}

/** For an actor, or anything that belongs to one. */
function onActor(document: foundry.abstract.Document.Any | null): void {
  if (!document) return;
  if (!(document instanceof Actor)) return onActor(document.parent);
  if (document.token) return onToken(document.token);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (token.actorId === document.id) onToken(token);
  }
}

export function watchLight(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Token`, onToken);
    Hooks.on(`${verb}ActorDelta`, (delta: ActorDelta.Implementation) => onToken(delta.parent));
    Hooks.on(`${verb}Actor`, onActor);
    Hooks.on(`${verb}Item`, onActor);
    Hooks.on(`${verb}ActiveEffect`, onActor);
    Hooks.on(`${verb}Wall`, onPlaced);
    Hooks.on(`${verb}AmbientLight`, onPlaced);
    Hooks.on(`${verb}Region`, onPlaced);
    Hooks.on(`${verb}RegionBehavior`, (behavior: RegionBehavior.Implementation) =>
      onStage(behavior.parent?.parent),
    );
  }
  onLevelsChanged(onStage);
  Hooks.on("createScene", onStage);
  Hooks.on("updateScene", onStage);
  Hooks.on("updateWorldTime", () => game.scenes.forEach(announceSoon));
  Hooks.on("lampbearer.optionsChanged", () => game.scenes.forEach(onStage));
  // Until now an unlinked token may have had no actor.
  Hooks.once("ready", () => {
    game.scenes.forEach(onStage);
    announce();
  });
}
