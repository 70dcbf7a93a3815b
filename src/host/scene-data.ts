const FIRST_LEVEL_ID = "defaultLevel0000";

/** The part of a new scene's data that holds its picture: on the scene in v13, on a level from v14. */
export function sceneBackgroundData(name: string, src: string, color: string): object {
  if (game.release.generation < 14) return { background: { src }, backgroundColor: color };
  return {
    levels: [{ _id: FIRST_LEVEL_ID, name, background: { src, color } }],
    initialLevel: FIRST_LEVEL_ID,
  };
}

export function hasBackground({ _source: source }: Scene.Implementation): boolean {
  const path = game.release.generation < 14 ? "background.src" : "levels.0.background.src";
  return Boolean(foundry.utils.getProperty(source, path));
}
