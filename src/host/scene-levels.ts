/** The id of the scene level that a token is on. Scenes have levels from v14. */
export function sceneLevelOf(token: TokenDocument.Implementation): string | null {
  const source = token._source;
  return "level" in source && typeof source.level === "string" ? source.level : null;
}

/** A wall with no levels of its own is on them all. */
export function isOnSceneLevelOf(
  token: TokenDocument.Implementation,
  wall: WallDocument.Implementation,
): boolean {
  const source = wall._source;
  const levels: unknown[] = "levels" in source && Array.isArray(source.levels) ? source.levels : [];
  return levels.length === 0 || levels.includes(sceneLevelOf(token));
}

/** What new token data needs in order to stand on a level. */
export function sceneLevelData(level: string | null): { level?: string } {
  return level === null ? {} : { level };
}

/** The level that this client is looking at, and the height of its floor. */
export function viewedSceneLevel(): { level: string | null; elevation: number } {
  const read = (path: string): unknown =>
    game.release.generation >= 14 && foundry.utils.getProperty(canvas, path);
  const [level, base] = [read("level.id"), read("level.elevation.base")];
  return {
    level: typeof level === "string" ? level : null,
    elevation: typeof base === "number" ? base : 0,
  };
}

/** Scenes have levels from v14. Before that these hooks never fire, and the types, being v13's, lack them. */
export function onSceneLevelsChanged(react: (scene: Scene.Implementation) => void): void {
  const listener = (level: { parent: unknown }): void => {
    if (level.parent instanceof Scene) react(level.parent);
  };
  for (const hook of ["createLevel", "updateLevel", "deleteLevel"]) {
    Reflect.apply(Hooks.on, Hooks, [hook, listener]);
  }
}

const FIRST_LEVEL_ID = "defaultLevel0000";

/** The part of a new scene's data that holds its picture: on the scene in v13, on a level from v14. */
export function sceneBackgroundData(name: string, src: string, color: string): Record<string, unknown> {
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
