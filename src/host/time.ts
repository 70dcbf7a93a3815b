import { HOUR, MINUTE, TURN } from "../rules/units";
import { plural, t } from "./i18n";

/** Foundry's world time in seconds: the one clock that every lamp burns by. */
export function worldTime(): number {
  return game.time.worldTime;
}

/** Long enough to be told in hours: a full lantern is still 24 turns. */
const MANY_TURNS = 24 * TURN;

/** "5 turns 9 min", "48 s", "6 hours": the two largest units that it has, or the one if the next is nothing. */
export function formatDuration(total: number): string {
  if (total === Infinity) return t("LAMPBEARER.Host.Duration.forever");
  if (total <= 0) return t("LAMPBEARER.Host.Duration.spent");
  const hours = total > MANY_TURNS ? Math.floor(total / HOUR) : 0;
  const turns = Math.floor((total - hours * HOUR) / TURN);
  const minutes = Math.floor((total % TURN) / MINUTE);
  const seconds = Math.ceil(total % MINUTE);
  const parts = [
    hours && plural("LAMPBEARER.Host.Duration.hours", hours),
    turns && plural("LAMPBEARER.Host.Duration.turns", turns),
    minutes && t("LAMPBEARER.Host.Duration.minutes", { count: minutes }),
    seconds && t("LAMPBEARER.Host.Duration.seconds", { count: seconds }),
  ];
  const largest = parts.findIndex(Boolean);
  return parts
    .slice(largest, largest + 2)
    .filter(Boolean)
    .join(" ");
}

const DAY = 24 * HOUR;

/** Time as a watch tells it, where `formatDuration` counts turns: "2 hours 10 min". */
export function formatElapsed(seconds: number): string {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  const parts = [
    days > 0 && plural("LAMPBEARER.Host.Duration.days", days),
    hours > 0 && plural("LAMPBEARER.Host.Duration.hours", hours),
    (minutes > 0 || seconds < HOUR) && t("LAMPBEARER.Host.Duration.minutes", { count: minutes }),
  ];
  return parts.filter(Boolean).join(" ");
}
