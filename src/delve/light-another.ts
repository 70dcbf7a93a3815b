import { options } from "../host/options";
import { refuse } from "../host/refusal";
import { fromWorldUuid } from "../host/world";
import { lightAnother } from "../lamps/light-and-snuff";
import { isCreature, isLamp, type LampItem } from "../model/document-types";
import { PIP_SECONDS } from "../rules/delve/exploration-die";
import { TURN } from "../rules/units";

const beingReplaced = new Set<LampItem>();

export function countsFuelInPips({ system }: LampItem): boolean {
  return options().fuelByDie && system.traits.die?.takes === "pip" && !system.tended && system.duration > 0;
}

/** The seconds in a pip or a turn, whichever this lamp's fuel is counted in. */
export function fuelStepOf(lamp: LampItem): number {
  return countsFuelInPips(lamp) ? PIP_SECONDS : TURN;
}

/** A carried lamp of this user's that is low or spent. Whether there is a spare can change, so that is not asked. */
export function needsReplacing(lamp: unknown): lamp is LampItem {
  if (!isLamp(lamp) || !lamp.isOwner || !isCreature(lamp.actor) || !lamp.system.traits.portable) return false;
  return lamp.system.lit && lamp.system.secondsLeft() <= fuelStepOf(lamp);
}

/** Neither an old card nor a double-click burns a second spare. */
export async function replaceLamp(uuid: string | undefined): Promise<void> {
  const lamp = fromWorldUuid(uuid);
  if (!needsReplacing(lamp)) refuse("LAMPBEARER.Delve.Refusal.seenTo");
  if (beingReplaced.has(lamp)) return;
  beingReplaced.add(lamp);
  try {
    await lightAnother(lamp);
  } finally {
    beingReplaced.delete(lamp);
  }
}
