import { formatDuration } from "../host/time";
import type { LampItem } from "../model/document-types";
import { isLow } from "../rules/lamps/fuel";

/** The context of the partial templates/lamps/gauge.hbs. */
export interface Gauge {
  percent: number;
  text: string;
  state: "burning" | "low" | "out";
}

export function gaugeOf({ system }: LampItem): Gauge {
  const seconds = system.secondsLeft();
  const { duration } = system.currentStage();
  return {
    percent: duration ? Math.min(100, Math.ceil((100 * seconds) / duration)) : 100,
    text: formatDuration(seconds),
    state: !system.isBurning() ? "out" : isLow(system.secondsUntilSpent()) ? "low" : "burning",
  };
}
