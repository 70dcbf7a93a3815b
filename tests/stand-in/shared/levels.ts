export const DEFAULT_LEVEL = "defaultLevel0000";

/** Rewrites a v13 scene in place as v14 stores it: the art moves to one Level. */
export function migrateScene(scene) {
  if (scene.levels?.length) return scene;
  const background = { src: scene.background?.src ?? null, color: scene.backgroundColor ?? "#999999" };
  scene.levels = [{ _id: DEFAULT_LEVEL, name: scene.name, background }];
  scene.fog = { mode: scene.fog?.exploration === false ? 0 : 1 };
  for (const key of ["background", "backgroundColor", "foreground", "foregroundElevation", "templates"]) {
    Reflect.deleteProperty(scene, key);
  }
  for (const token of scene.tokens ?? []) migrateToken(token);
  return scene;
}

/** v14 keys detection modes by id. */
export function migrateToken(token) {
  if (!Array.isArray(token?.detectionModes)) return;
  token.detectionModes = Object.fromEntries(token.detectionModes.map(({ id, ...mode }) => [id, mode]));
}
