import { exposureOf, isAtLeast, type LightLevel } from "../light/levels";
import { effectiveStatus, isBlind, type CreatureInLight } from "../light/modifiers";
import { MINUTE, TURN } from "../units";

/** Someone's unbroken time in the dark, as last seen at the end of a turn or a round. Times are world times. */
export interface TimeInDark {
  since: number;
  /** Since when it has been pitch or void; null in gloom. */
  deepSince: number | null;
  madnessChecks: number;
  /** A hireling who has failed loyalty checks it no more until the light returns. */
  deserted?: boolean;
}

/** What a hireling does on failing loyalty in the dark, by the face of a d3. */
export const DESERTIONS = ["wanders", "collapses", "lost"] as const;

const HEARING_SHARPENS_AFTER = 2 * TURN;
const MADNESS = { pitch: { after: 15 * MINUTE, step: 1 }, void: { after: 5 * MINUTE, step: 2 } };

/** No light reaches it and it needs some. The crowded out and the dark-seeing are not lost. */
export function isLostInDark(who: CreatureInLight): boolean {
  return who.exposure === "dark" && effectiveStatus(who) === "dark";
}

export function movesBlind(who: CreatureInLight): boolean {
  return isBlind(who) || isLostInDark(who);
}

/** The time in the dark of someone seen at this level now; null in any light. A clock turned back shortens it. */
export function extendTimeInDark(
  timeInDark: TimeInDark | null,
  level: LightLevel,
  now: number,
): TimeInDark | null {
  if (exposureOf(level) !== "dark") return null;
  const since = Math.min(timeInDark?.since ?? now, now);
  if (isAtLeast(level, "gloom")) return { ...timeInDark, since, deepSince: null, madnessChecks: 0 };
  return {
    ...timeInDark,
    since,
    deepSince: Math.min(timeInDark?.deepSince ?? now, now),
    madnessChecks: timeInDark?.madnessChecks ?? 0,
  };
}

/** Only after a whole turn in the dark, so not for the turn at whose end the last lamp died. */
export function isLoyaltyDue({ since, deserted }: TimeInDark, now: number): boolean {
  return !deserted && now - since >= TURN;
}

export function hasSharpHearing(timeInDark: TimeInDark | null, now: number): boolean {
  return timeInDark !== null && now - timeInDark.since >= HEARING_SHARPENS_AFTER;
}

/** The modifier of the Intelligence check that this turn's end calls for; null when none is due. */
export function madnessModifier(timeInDark: TimeInDark, level: LightLevel, now: number): number | null {
  if (timeInDark.deepSince === null || (level !== "pitch" && level !== "void")) return null;
  const { after, step } = MADNESS[level];
  return now - timeInDark.deepSince >= after ? -step * (timeInDark.madnessChecks + 1) : null;
}
