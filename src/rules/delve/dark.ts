import { exposureOf, isAtLeast, type Level } from "../light/levels";
import { feltStatus, isBlind, type Circumstances } from "../modifiers";
import { MINUTE, TURN } from "../time";

/** One unbroken stay in the dark, as last seen at the end of a turn or a round. Times are world times. */
export interface DarkStay {
  since: number;
  /** Since when it has been pitch or void; null in gloom. */
  deepSince: number | null;
  madnessChecks: number;
}

/** What a hireling does on failing loyalty in the dark, by the face of a d3. */
export const DESERTIONS = ["wanders", "collapses", "lost"] as const;

const HEARING_SHARPENS_AFTER = 2 * TURN;
const MADNESS = { pitch: { after: 15 * MINUTE, step: 1 }, void: { after: 5 * MINUTE, step: 2 } };

/** No light reaches it and it needs some. The crowded out and the dark-seeing are not lost. */
export function isLostInDark(who: Circumstances): boolean {
  return who.exposure === "dark" && feltStatus(who) === "dark";
}

export function movesBlind(who: Circumstances): boolean {
  return isBlind(who) || isLostInDark(who);
}

/** The stay of someone seen at this level now; null in any light. A clock turned back shortens it. */
export function continueStay(stay: DarkStay | null, level: Level, now: number): DarkStay | null {
  if (exposureOf(level) !== "dark") return null;
  const since = Math.min(stay?.since ?? now, now);
  if (isAtLeast(level, "gloom")) return { since, deepSince: null, madnessChecks: 0 };
  return { since, deepSince: Math.min(stay?.deepSince ?? now, now), madnessChecks: stay?.madnessChecks ?? 0 };
}

export function hasSharpHearing(stay: DarkStay | null, now: number): boolean {
  return stay !== null && now - stay.since >= HEARING_SHARPENS_AFTER;
}

/** The modifier of the Intelligence check that this turn's end calls for; null when none is due. */
export function madnessModifier(stay: DarkStay, level: Level, now: number): number | null {
  if (stay.deepSince === null || (level !== "pitch" && level !== "void")) return null;
  const { after, step } = MADNESS[level];
  return now - stay.deepSince >= after ? -step * (stay.madnessChecks + 1) : null;
}
