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
  if (isAtLeast(level, "normal")) return "illuminated";
  return level === "dim" ? "dim" : "dark";
}
