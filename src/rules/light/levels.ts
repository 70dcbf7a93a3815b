/** From least light to most. */
export const LEVELS = ["void", "pitch", "gloom", "dim", "normal", "bright", "brilliant", "searing"] as const;
export type Level = (typeof LEVELS)[number];

/** The three words for both exposure and status, from least light to most. */
export const STATUSES = ["dark", "dim", "illuminated"] as const;
export type Status = (typeof STATUSES)[number];

export function isAtLeast(level: Level, least: Level): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(least);
}

export function exposureOf(level: Level): Status {
  if (level === "dim") return "dim";
  return level === "pitch" || level === "gloom" || level === "void" ? "dark" : "illuminated";
}

export function isLighter(status: Status, than: Status): boolean {
  return status !== than && (status === "illuminated" || than === "dark");
}
