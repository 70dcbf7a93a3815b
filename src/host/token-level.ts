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
export function sceneLevelData(level: string | null): object {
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
