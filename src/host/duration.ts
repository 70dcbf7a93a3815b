import { HOUR, MINUTE, TURN } from "../rules/time";
import { plural, t } from "./i18n";

/** Long enough to be told in hours: a full lantern is still 24 turns. */
const MANY_TURNS = 24 * TURN;

/** "5 turns 9 min", "48 s", "6 hours": the two largest units that it has, or the one if the next is nothing. */
export function formatDuration(total: number): string {
  if (total === Infinity) return t("LAMPBEARER.Duration.forever");
  if (total <= 0) return t("LAMPBEARER.Duration.spent");
  const hours = total > MANY_TURNS ? Math.floor(total / HOUR) : 0;
  const turns = Math.floor((total - hours * HOUR) / TURN);
  const minutes = Math.floor((total % TURN) / MINUTE);
  const seconds = Math.ceil(total % MINUTE);
  const parts = [
    hours && plural("LAMPBEARER.Duration.hours", hours),
    turns && plural("LAMPBEARER.Duration.turns", turns),
    minutes && t("LAMPBEARER.Duration.minutes", { count: minutes }),
    seconds && t("LAMPBEARER.Duration.seconds", { count: seconds }),
  ];
  const largest = parts.findIndex(Boolean);
  return parts
    .slice(largest, largest + 2)
    .filter(Boolean)
    .join(" ");
}
