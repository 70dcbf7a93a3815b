/** The id of the scene level that a token is on. Scenes have levels from v14. */
export function levelOf(token: TokenDocument.Implementation): string | null {
  const source = token._source;
  return "level" in source && typeof source.level === "string" ? source.level : null;
}
