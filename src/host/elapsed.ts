import { HOUR, MINUTE } from "../rules/time";
import { plural, t } from "./i18n";

const DAY = 24 * HOUR;

/** Time as a watch tells it, where `durationText` counts turns: "2 hours 10 min". */
export function formatElapsed(seconds: number): string {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  const parts = [
    days > 0 && plural("LAMPBEARER.Duration.days", days),
    hours > 0 && plural("LAMPBEARER.Duration.hours", hours),
    (minutes > 0 || seconds < HOUR) && t("LAMPBEARER.Duration.minutes", { count: minutes }),
  ];
  return parts.filter(Boolean).join(" ");
}
