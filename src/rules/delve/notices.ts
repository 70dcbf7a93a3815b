import { isLow, secondsUntilSpent, type Fuel } from "../lamps/fuel";
import { TURN } from "../units";

export type NoticeKind = "low" | "spent";

/** The record that a notice went out. `at` is the world time. */
export interface SentNotice {
  lamp: string;
  litAt: number | null;
  kind: NoticeKind;
  at: number;
}

/** What a lamp has to say for the clock's move forward. One that passes both marks is just spent. */
export function noticeFor(fuel: Fuel, from: number, to: number): NoticeKind | null {
  const [before, after] = [secondsUntilSpent(fuel, from), secondsUntilSpent(fuel, to)];
  if (fuel.burningSince === null || after >= before) return null;
  if (after === 0) return "spent";
  // A lamp that was lit low never crosses the mark, so its first burning counts instead.
  return isLow(after) && (!isLow(before) || fuel.burningSince >= from) ? "low" : null;
}

/** Once a lamp, lighting and kind, and no warning after its death. Refuelling past the mark starts afresh. */
export function isRepeat(notice: SentNotice, fuel: Fuel, sent: readonly SentNotice[]): boolean {
  const touchedAt = fuel.burningSince ?? -Infinity;
  const hadThen = secondsUntilSpent(fuel, touchedAt);
  return sent.some(
    ({ lamp, litAt, kind, at }) =>
      lamp === notice.lamp &&
      litAt === notice.litAt &&
      (kind === notice.kind || kind === "spent") &&
      !(touchedAt >= at && hadThen > (kind === "low" ? TURN : 0)),
  );
}
