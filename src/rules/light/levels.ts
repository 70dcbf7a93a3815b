/** From least light to most. */
export const LIGHT_LEVELS = [
  "void",
  "pitch",
  "gloom",
  "dim",
  "normal",
  "bright",
  "brilliant",
  "searing",
] as const;
export type LightLevel = (typeof LIGHT_LEVELS)[number];

/** The three words for both exposure and status, from least light to most. */
export const LIGHT_STATUSES = ["dark", "dim", "illuminated"] as const;
export type LightStatus = (typeof LIGHT_STATUSES)[number];

export function isAtLeast(level: LightLevel, least: LightLevel): boolean {
  return LIGHT_LEVELS.indexOf(level) >= LIGHT_LEVELS.indexOf(least);
}

export function exposureOf(level: LightLevel): LightStatus {
  if (level === "dim") return "dim";
  return level === "pitch" || level === "gloom" || level === "void" ? "dark" : "illuminated";
}

export function isLighter(status: LightStatus, than: LightStatus): boolean {
  return status !== than && (status === "illuminated" || than === "dark");
}
