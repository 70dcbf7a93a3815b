import { confirm } from "../host/confirm";
import { t } from "../host/i18n";
import { formatDuration } from "../host/time";
import type { LampItem } from "../model/document-types";
import { FLASK_SECONDS, LUME_SECONDS } from "../rules/lamps/fuel";
import { isWastefulRefill } from "../rules/lamps/waste";
import { refill } from "./fuel";

const SECONDS = { oil: FLASK_SECONDS, lumes: LUME_SECONDS };

/** A flask or a lume is used up whole, so this asks first when much of it would not fit. */
export async function confirmRefill(lamp: LampItem, use: keyof typeof SECONDS): Promise<void> {
  const left = lamp.system.secondsLeft();
  const room = lamp.system.duration - left;
  const words = { item: lamp.name, room: formatDuration(room), wasted: formatDuration(SECONDS[use] - room) };
  const agreed =
    !isWastefulRefill({ left, room, poured: SECONDS[use] }) ||
    (await confirm({
      title: "LAMPBEARER.Lamps.Waste.title",
      text: t(`LAMPBEARER.Lamps.Waste.${use}`, words),
    }));
  if (agreed) await refill(lamp, use);
}
