import { t } from "../host/i18n";
import { options } from "../host/options";
import { refuse } from "../host/refusal";
import { fromWorldUuid } from "../host/world";
import { lightInReserve } from "../lamps/fuel";
import { hasReplacement, lightAnother, lightLamp } from "../lamps/light-and-snuff";
import { gearQuantity, isCreature, isLamp, isPerson, type LampItem } from "../model/document-types";
import { wentOut } from "../model/lamps";
import { PIP_SECONDS } from "../rules/delve/exploration-die";
import { TURN } from "../rules/units";
import { partyCarriers } from "./party-lamps";

const beingReplaced = new Set<LampItem>();

export function countsFuelInPips({ system }: LampItem): boolean {
  return options().fuelByDie && system.traits.die?.takes === "pip" && !system.tended && system.duration > 0;
}

/** The seconds in a pip or a turn, whichever this lamp's fuel is counted in. */
export function fuelStepOf(lamp: LampItem): number {
  return countsFuelInPips(lamp) ? PIP_SECONDS : TURN;
}

function isLow(lamp: LampItem): boolean {
  return lamp.system.lit && lamp.system.secondsLeft() <= fuelStepOf(lamp);
}

/** Its bearer has since lit a fresh one by hand. */
function hasSuccessor({ actor, system }: LampItem): boolean {
  return (actor?.items.filter(isLamp) ?? []).some(
    (other) =>
      other.system.kind === system.kind &&
      other.system.lit &&
      !isLow(other) &&
      (other.system.litAt ?? 0) > (system.litAt ?? 0),
  );
}

/** A carried lamp of this user's that is low, spent or blown out. Whether there is a spare can change, so that is not asked. */
export function needsReplacing(lamp: unknown): lamp is LampItem {
  if (!isLamp(lamp) || !lamp.isOwner || !isCreature(lamp.actor) || !lamp.system.traits.portable) return false;
  return wentOut(lamp) || (isLow(lamp) && !hasSuccessor(lamp));
}

export function canReplace(lamp: LampItem): boolean {
  return wentOut(lamp) || hasReplacement(lamp);
}

/** The names of the others in the party who have light that this lamp's bearer could use. */
export function othersWithSpares({ actor: bearer }: LampItem): string[] {
  if (!isPerson(bearer)) return [];
  return partyCarriers({ withHidden: false })
    .filter(({ actor }) => actor !== bearer && lightInReserve(actor, bearer) > lightInReserve(bearer))
    .map(({ name }) => name);
}

/** For a lamp whose bearer has nothing to carry on with: who in the party has. */
export function spareNote(lamp: LampItem): string {
  const { actor, system } = lamp;
  // A turn's card is written before the clock moves, when a lantern may still be too full to take its oil.
  const hasFuel = system.refillable && gearQuantity(actor, "oil") + gearQuantity(actor, "lumes") > 0;
  if (!isPerson(actor) || !system.traits.portable || hasFuel || canReplace(lamp)) return "";
  if (lightInReserve(actor) > 0) return t("LAMPBEARER.Delve.otherKind");
  const names = othersWithSpares(lamp).join(", ");
  return names ? t("LAMPBEARER.Delve.sparesWith", { names }) : t("LAMPBEARER.Delve.noSpares");
}

/** Neither an old card nor a double-click burns a second spare. */
export async function replaceLamp(uuid: string | undefined): Promise<void> {
  const lamp = fromWorldUuid(uuid);
  if (!needsReplacing(lamp)) refuse("LAMPBEARER.Delve.Refusal.seenTo");
  if (beingReplaced.has(lamp)) return;
  beingReplaced.add(lamp);
  try {
    await (wentOut(lamp) ? lightLamp(lamp) : lightAnother(lamp));
  } finally {
    beingReplaced.delete(lamp);
  }
}
